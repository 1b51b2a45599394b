"""Tagged groups of games side by side: what they score, and what their moves give up."""

from collections.abc import Iterable

import polars as pl

from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.stats.catalogue import IN_PROGRESS
from hanabi_logs.stats.lab.sample import SETTING, Sample, SampleSource, load
from hanabi_logs.wording import listed

_GROUP = (*SETTING, "tag")
_TAGS_NAMED = 10  # in an error


def compare(source: SampleSource, tags: Iterable[str] | None = None) -> pl.DataFrame:
    """One row per setting and tag of a library, over its finished `games`.

    `mean` is the score. `given_up` is the losses of a game's moves added up, over the
    `valued_games` that have any. `valued_share` is the share of their moves that have a loss.
    """
    given_up = pl.col("given_up")
    figures = (
        game_figures(source, tags)
        .group_by(_GROUP)
        .agg(
            games=pl.len().cast(pl.Int64),
            mean=pl.mean("score"),
            stderr=_standard_error(pl.col("score")),
            valued_games=given_up.count().cast(pl.Int64),
            given_up=given_up.mean(),
            given_up_stderr=_standard_error(given_up),
            valued_share=pl.sum("valued") / pl.col("turns").filter(given_up.is_not_null()).sum(),
        )
    )
    return figures.fill_nan(None).sort(_GROUP)


def given_up_by_move(source: SampleSource, tags: Iterable[str] | None = None) -> pl.DataFrame:
    """`compare`'s `given_up`, split by the kind of move `made` and the kind that was `best`.

    One row per setting, tag and such pair, the costliest first: the `moves` a game that gave up
    anything, `given_up` and `given_up_stderr`.
    """
    sample = load(source)
    games = game_figures(sample, tags).drop_nulls("given_up").select("game_id", *_GROUP).lazy()
    by_game = (
        _valued_moves(sample, games)
        .filter(pl.col("loss") > 0)
        .group_by("game_id", "made", "best")
        .agg(moves=pl.len(), given_up=pl.sum("loss"))
        .collect(engine="streaming")
        .lazy()
    )
    kinds = games.join(by_game, on="game_id").select(*_GROUP, "made", "best").unique()
    rows = (
        games.join(kinds, on=_GROUP)
        .join(by_game, on=["game_id", "made", "best"], how="left")
        .with_columns(pl.col("moves", "given_up").fill_null(0))
        .sort("game_id")
        .group_by(*_GROUP, "made", "best")
        .agg(pl.mean("moves", "given_up"), given_up_stderr=_standard_error(pl.col("given_up")))
    )
    return rows.sort(*_GROUP, -pl.col("given_up"), "made", "best").collect()


def game_figures(source: SampleSource, tags: Iterable[str] | None = None) -> pl.DataFrame:
    """One row per tag and finished game: `score`, `turns`, the moves `valued`, and `given_up`."""
    sample = load(source)
    finished = sample.games.filter(~IN_PROGRESS).select("game_id", *SETTING, "score", "turns")
    games = finished.join(_chosen(sample, tags).lazy(), on="game_id")
    losses = (
        _valued_moves(sample, games)
        .group_by("game_id")
        .agg(valued=pl.len(), given_up=pl.sum("loss"))
    )
    return games.join(losses, on="game_id", how="left").sort("game_id").collect(engine="streaming")


def tag_counts(source: SampleSource) -> pl.DataFrame:
    """One row per `tag`, with its finished `games`, the commonest first."""
    sample = load(source)
    tagged = sample.tags.lazy().join(sample.games.filter(~IN_PROGRESS), on="game_id", how="semi")
    counts = tagged.group_by("tag").agg(games=pl.len())
    return counts.sort("games", "tag", descending=[True, False]).collect()


def _chosen(sample: Sample, tags: Iterable[str] | None) -> pl.DataFrame:
    known = {tag.lower(): tag for tag in sample.tags["tag"].unique().sort()}
    if not known:
        raise HanabiLogsError(
            "groups are the tags of a library, and these games have none; "
            "add each group with `hanabi-logs import --tag TAG`"
        )
    if tags is None:
        return sample.tags
    wanted = [tag.strip() for tag in ([tags] if isinstance(tags, str) else tags)]
    for tag in wanted:
        if tag.lower() not in known:
            some = listed([repr(name) for name in known.values()][:_TAGS_NAMED])
            raise HanabiLogsError(f"no game has the tag {tag!r}; among the tags are {some}")
    return sample.tags.filter(pl.col("tag").is_in([known[tag.lower()] for tag in wanted]))


def _valued_moves(sample: Sample, games: pl.LazyFrame) -> pl.LazyFrame:
    """As on the Team page, a move that was dismissed does not count."""
    moves = sample.turns.filter(pl.col("loss").is_not_null()).select(
        *("game_id", "turn", "loss"),
        made=_kind(pl.col("action")),
        best=_kind(pl.col("best_move").struct.field("action")),
    )
    theirs = moves.join(games.select("game_id"), on="game_id", how="semi")
    return theirs.join(sample.dismissed.lazy(), on=["game_id", "turn"], how="anti")


def _kind(action: pl.Expr) -> pl.Expr:
    return pl.when(action.str.ends_with("clue")).then(pl.lit("clue")).otherwise(action)


def _standard_error(values: pl.Expr) -> pl.Expr:
    return values.std() / values.count().sqrt()
