"""The points that each player's moves gave up against the best moves. Players are never ranked."""

from functools import cached_property

import polars as pl

from hanabi_logs.evaluation import ENDGAME_DECK
from hanabi_logs.stats.evidence import CitedFindings, loss_turns
from hanabi_logs.stats.intervals import MIN_GAMES, estimate_mean
from hanabi_logs.stats.outcomes import MIN_PERIOD_GAMES, RUN_COLUMNS, run_of_games
from hanabi_logs.stats.players import regulars
from hanabi_logs.stats.season import Season

OPENING_ROUNDS = 3
MIN_TREND_GAMES = 2 * MIN_PERIOD_GAMES
ALL = "all"
PHASES = ("opening", "middle", "endgame")
KINDS = ("play", "discard", "clue")

_IS_CLUE = ~pl.col("action").is_in(["play", "discard"])
# `deck_size` is counted after the move's draw.
_IN_ENDGAME = pl.col("deck_size") + (~_IS_CLUE).cast(pl.Int32) <= ENDGAME_DECK
_IN_FIRST_ROUNDS = pl.col("turn") <= OPENING_ROUNDS * pl.col("num_players")
_PARTS = {
    ALL: pl.col("loss").is_not_null(),
    "opening": _IN_FIRST_ROUNDS & ~_IN_ENDGAME,
    "middle": ~_IN_FIRST_ROUNDS & ~_IN_ENDGAME,
    "endgame": _IN_ENDGAME,
    "play": pl.col("action") == "play",
    "discard": pl.col("action") == "discard",
    "clue": _IS_CLUE,
}


class GivenUp:
    """A player's games are those in which a move of theirs has a loss."""

    def __init__(self, season: Season) -> None:
        self.season = season

    @cached_property
    def by_player(self) -> pl.DataFrame:
        """One row per regular `player` with enough games, and per `part` (`ALL`, a phase or a kind
        of move): `games`, the `moves` counted, and points a game as `value`, `low` and `high`.
        """
        games = self._games.lazy()
        parts = (
            estimate_mean(
                games, pl.col(part), by=["player"], moves=pl.col(f"{part}_moves").sum()
            ).select("player", pl.lit(part).alias("part"), pl.exclude("player"))
            for part in _PARTS
        )
        rows = pl.concat(parts).filter(pl.col("games") >= MIN_GAMES)
        by_name = pl.col("player").str.to_lowercase()
        return rows.sort(by_name, "player", maintain_order=True).collect()

    @cached_property
    def trends(self) -> pl.DataFrame:
        """One row per `player` and run of their games, as `trend`. Too few games have no row."""
        games = self._games.lazy().filter(pl.len().over("player") >= MIN_TREND_GAMES)
        runs = games.with_columns(run=run_of_games().over("player"))
        rows = estimate_mean(runs, pl.col(ALL), by=["player", "run"], out_of=None, **RUN_COLUMNS)
        return rows.drop("run").sort("player", "first").collect()

    def game_by_game(self, player: str) -> pl.DataFrame:
        """One row per game of theirs: `number`, `value`, `played_at`."""
        return self._games.filter(player=pl.lit(player)).select("number", "played_at", value=ALL)

    def turns(
        self, player: str, part: str, games: range, limit: int, skip: int = 0
    ) -> CitedFindings:
        """Their moves that gave up anything in the `games` with these numbers, the most first."""
        within = pl.col("number").is_between(games.start, games.stop, "left")
        seats = self.season.seats.lazy().filter(within, player=pl.lit(player))
        moves = self.season.losses.lazy().filter(within, _PARTS[part], pl.col("loss").round(2) > 0)
        theirs = moves.join(seats, on=["number", "seat"], how="semi").collect()
        return loss_turns(self.season, theirs, limit, skip)

    @cached_property
    def _games(self) -> pl.DataFrame:
        """One row per regular and game, in the order of play, with each part's points and moves."""
        points = {part: pl.col("loss") * is_in for part, is_in in _PARTS.items()}
        moves = {f"{part}_moves": is_in for part, is_in in _PARTS.items()}
        seats = (
            self.season.losses.lazy()
            .select("number", "seat", **points, **moves)
            .group_by("number", "seat")
            .sum()
            .join(self.season.seats.lazy().drop("moves"), on=["number", "seat"])
            .collect(engine="streaming")
        )
        return (
            seats.lazy()
            .filter(pl.col("player").is_in(regulars(seats)))
            .drop("seat")
            .group_by("number", "player")  # aliases may give a person two seats
            .sum()
            .join(self.season.games.lazy().select("number", "played_at"), on="number")
            .sort("number", "player")
            .collect()
        )
