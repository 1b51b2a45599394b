"""A library's games as people know them: with titles, tags, and one name for each person."""

import polars as pl

from hanabi_logs.library import Library

_STORED = (
    *("game_id", "source", "source_id", "variant", "players", "num_players", "turns", "score"),
    *("stack_score", "perfect_score", "strikes", "end", "played_at", "deal_id", "quick"),
    *("conventions", "import_order"),
)


def catalogue(library: Library) -> pl.DataFrame:
    """One row per game, in the order of play.

    It has the plain columns of `games`, and `title`, `renamed`, `tags`, `starting_player` and
    `logged_players`. In `players`, aliases are joined.
    """
    annotations = library.annotations
    tags = annotations.tags().group_by("game_id").agg(tags="tag")
    starter = pl.col("options").str.extract(r'"starting_player": *(\d+)').cast(pl.Int32)
    # An undated game counts as played after all that were imported before it.
    latest_so_far = pl.col("played_at").cum_max().forward_fill()
    people = pl.col("players")
    if aliases := annotations.aliases():
        people = people.list.eval(pl.element().replace(aliases))
    return (
        library.scan("games")
        .select(*_STORED, starting_player=starter.fill_null(0))
        .join(annotations.titles().lazy(), on="game_id", how="left")
        .join(tags.lazy(), on="game_id", how="left")
        .with_columns(
            renamed=pl.col("title").is_not_null(),
            title=pl.col("title").fill_null(_default_title()),
            tags=pl.col("tags").fill_null([]),
            players=people,
            logged_players="players",
        )
        .sort("import_order")
        .sort(pl.coalesce("played_at", latest_so_far), maintain_order=True)
        .collect()
    )


def _default_title() -> pl.Expr:
    """The log's own id, else its file's name."""
    file_name = pl.col("source").str.extract(r"([^/\\]+)$")
    return pl.coalesce("Game " + pl.col("source_id"), file_name, pl.lit("Untitled game"))
