"""What the Review and Practice pages read from a library. Each query stays small in a large one."""

import polars as pl

from hanabi_logs.conventions.profiles import profile_in, toml_text
from hanabi_logs.engine import Replay
from hanabi_logs.library import Annotations, Library
from hanabi_logs.library.puzzles import FindingPlace
from hanabi_logs.library.reviews import move_from, settings_in
from hanabi_logs.review import Review, Settings
from hanabi_logs.rules import Verdict
from hanabi_logs.stats.catalogue import SHOWN_SCORE
from hanabi_logs.views.board.practice import Mistake

MOST_GAMES_LISTED = 200
MOST_PUZZLES = 500


def game_labels(library: Library, also: str | None = None) -> dict[str, str]:
    """By id, a line on each of the games added last, newest first, and on the game `also`."""
    columns = "game_id", "players", SHOWN_SCORE, "perfect_score", "played_at", "source_id"
    games = library.scan("games")
    newest = games.select("import_order").top_k(MOST_GAMES_LISTED, by="import_order").collect()
    listed = pl.col("import_order").is_in(newest.to_series().implode())
    rows = games.filter(listed).sort("import_order", descending=True).select(columns).collect()
    if also is not None and also not in rows["game_id"]:
        rows = pl.concat([rows, library.scan("games", [also]).select(columns).collect()])
    label = pl.concat_str(
        pl.coalesce("title", pl.col("players").list.join(", ")),
        pl.format("{}/{}", "score", "perfect_score"),
        pl.col("played_at").dt.strftime("%Y-%m-%d"),
        pl.format("game {}", pl.coalesce("source_id", pl.col("game_id").str.head(6))),
        separator=" · ",
        ignore_nulls=True,
    )
    titled = rows.join(library.annotations.titles(), "game_id", "left", maintain_order="left")
    return dict(titled.select("game_id", label).iter_rows())


def dismissed_in(annotations: Annotations, review: Review) -> list[dict[str, object]]:
    """The `turn` and `kind` of the findings on moves that were dismissed."""
    turns = annotations.dismissed().filter(game_id=review.replay.game.game_id)["turn"]
    on_moves = (finding for finding in review.findings if finding.seat is not None)
    return [{"turn": f.turn, "kind": f.kind} for f in on_moves if f.turn in turns]


def review_under_file(library: Library, game_id: str, name: str, toml: bytes, effort: int) -> None:
    """Review a game again under an uploaded conventions file."""
    text = toml_text(toml, name)
    profile_in(text, name)  # explains a faulty file
    library.review_again(
        [game_id], Settings(conventions=name, conventions_toml=text, effort=effort)
    )


def latest_mistakes(
    library: Library,
    *,
    verdict: Verdict = Verdict.MISTAKE,
    player: str | None = None,
    convention: str | None = None,
    kind: str | None = None,
) -> pl.DataFrame:
    """The latest undismissed mistakes that name a better move, of those that match what is given:
    `game_id`, `turn`, `kind`, `convention`, `player`.

    With that `verdict`, they are the inaccuracies.
    They are shuffled, the same way each time, as one puzzle gives away the next of its game.
    """
    wanted = {"convention": convention, "kind": kind}
    mistakes = (
        library.scan("findings")
        .filter(pl.col("verdict") == verdict.value, pl.col("better_move").is_not_null())
        .filter(True, *(pl.col(column) == value for column, value in wanted.items() if value))
        .select("game_id", "turn", "kind", "convention", "seat")
        .join(library.annotations.dismissed().lazy(), ["game_id", "turn"], "anti")
    )
    person = pl.col("players").list.get("seat").replace(library.annotations.aliases())
    if player:
        seated = mistakes.join(library.scan("games").select("game_id", "players"), "game_id")
        mistakes = seated.filter(person == pl.lit(player)).drop("players")
    latest = (
        mistakes.join(library.scan("games").select("game_id", "import_order"), "game_id")
        .top_k(MOST_PUZZLES, by=["import_order", "turn", "kind"])
        .collect(engine="streaming")  # so that the older mistakes are never all in memory
    )
    players = library.scan("games", latest["game_id"].unique()).select("game_id", "players")
    return (
        latest.join(players.collect(), "game_id")
        .sort(pl.struct("game_id", "turn").hash(seed=0), "kind")
        .select("game_id", "turn", "kind", "convention", player=person)
    )


def mistake_in(library: Library, place: FindingPlace) -> Mistake:
    game_id, turn, kind = place
    findings = library.scan("findings", [game_id]).filter(turn=turn, kind=kind)
    text, better, verdict = findings.select("text", "better_move", "verdict").collect().row(0)
    move = move_from(better)
    conventions = library.scan("games", [game_id]).select("conventions").collect().item()
    replay, is_advice = Replay(library.game(game_id)), verdict == Verdict.INACCURACY
    return Mistake(replay, turn, move, text, conventions or "none", is_advice)


def settings_of(library: Library, game_id: str) -> Settings:
    """The settings of a game's review, with the profile that `auto` picked in its place."""
    row = library.scan("games", [game_id]).collect().row(0, named=True)
    return settings_in(row).pinned_to(row["conventions"])
