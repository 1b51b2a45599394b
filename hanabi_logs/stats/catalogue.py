"""A library's games as people know them: with titles, tags, and one name for each person."""

import polars as pl

from hanabi_logs.library import Library
from hanabi_logs.rules import End

_STORED = (
    *("game_id", "source", "source_id", "variant", "players", "num_players", "turns", "score"),
    *("stack_score", "perfect_score", "strikes", "end", "played_at", "deal_id", "quick"),
    *("conventions", "import_order"),
)
IN_PROGRESS = pl.col("end") == End.UNFINISHED.word
SHOWN_SCORE = pl.when(IN_PROGRESS).then("stack_score").otherwise("score").alias("score")
PASTED = "Pasted text"
# The `source` of a game that came from no file, and the word that its title starts with.
_NO_FILE = {PASTED: "Pasted", "recorded": "Recorded"}


def catalogue(library: Library) -> pl.DataFrame:
    """One row per game, in the order of play.

    It has the plain columns of `games`, and `title`, `renamed`, `tags`, `starting_player` and
    `logged_players`. In `players`, aliases are joined. A game in progress has its `score` so far.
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
        .with_columns(SHOWN_SCORE)
        .join(annotations.titles().lazy(), on="game_id", how="left")
        .join(tags.lazy(), on="game_id", how="left")
        .sort("import_order")
        .with_columns(default_title=_default_title())
        .with_columns(
            renamed=pl.col("title").is_not_null(),
            title=pl.col("title").fill_null(_numbered(pl.col("default_title"))),
            tags=pl.col("tags").fill_null([]),
            players=people,
            logged_players="players",
        )
        .drop("default_title")
        .sort(pl.coalesce("played_at", latest_so_far), maintain_order=True)
        .collect()
    )


def _default_title() -> pl.Expr:
    """The log's own id, else its file's name. A game with neither goes by players and score."""
    file_name = pl.col("source").str.extract(r"([^/\\]+)$")
    origin = pl.col("source").str.replace(r"^(recorded) [0-9a-f]+$", "$1")  # less its draft's id
    described = pl.format(
        "{}: {}, {} of {}",
        origin.replace_strict(_NO_FILE, default=None, return_dtype=pl.String),
        pl.col("players").list.join(", "),
        "score",
        "perfect_score",
    )
    return pl.coalesce("Game " + pl.col("source_id"), described, file_name, pl.lit("Untitled game"))


def _numbered(titles: pl.Expr) -> pl.Expr:
    """`friday.json`, `friday.json (2)`: a title that an earlier row has gets a number."""
    place = titles.cum_count().over(titles)
    return pl.when(place > 1).then(pl.format("{} ({})", titles, place)).otherwise(titles)
