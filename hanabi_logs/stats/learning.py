"""How each convention fares: how often it is tried, understood and broken."""

from functools import cached_property

import polars as pl

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.stats.charges import MISTAKE
from hanabi_logs.stats.intervals import estimate_rate
from hanabi_logs.stats.season import Season

MAX_GAMES = 1_000  # of a larger selection, the latest: older ones say little of what to study now
MIN_ANSWERS = 5  # for a rate
MIN_MISTAKES = 2  # to study a convention; one is an incident
# Under any other convention, a play answers a teammate's move, and tries nothing itself.
_SIGNALS_BY_PLAY = [
    name for name, piece in PIECES.items() if type(piece).read_play is not Convention.read_play
]
# No move answers such a clue. It was understood if a round passes and nobody has misread it.
_ASKS_FOR_NO_PLAY = (Purpose.SAVE, Purpose.CHOP_MOVE, Purpose.FIX, Purpose.STALL)
_MOVE = ("number", "turn")


class Learning:
    """The latest of a season's games that were read under conventions."""

    def __init__(self, season: Season) -> None:
        read = season.games.filter(~pl.col("quick"), pl.col("conventions") != "none")
        self.is_cut = len(read) > MAX_GAMES
        self.season = Season(season.library, read.tail(MAX_GAMES).drop("number"))

    @cached_property
    def tries(self) -> pl.DataFrame:
        """One row per move that a convention explains: `number`, `turn`, `seat`, `convention`, and
        whether it was `understood`, which is null where the game does not show it.
        """
        is_signal = (pl.col("action") != "play") | pl.col("convention").is_in(_SIGNALS_BY_PLAY)
        turns = self.season.rows_of("turns").filter(pl.col("convention").is_not_null(), is_signal)
        moves = turns.select(*_MOVE, "seat", "convention").collect()
        clues = self.season.rows_of("clues").select(*_MOVE, "reading", "response").collect()
        games = self.season.games.select("number", "turns", "num_players")
        round_passed = pl.col("turn") + pl.col("num_players") <= pl.col("turns")
        is_clue = pl.col("response").is_not_null()
        is_kept = (pl.col("response") == "unresolved") & pl.col("reading").is_in(_ASKS_FOR_NO_PLAY)
        understood = (
            pl.when("answered")
            .then(pl.col("response") == "understood")
            .when(~is_clue & pl.col("went_wrong"))
            .then(False)
            .when(round_passed & (~is_clue | is_kept))
            .then(True)
        )
        return (
            moves.join(games, on="number")
            .join(clues, on=_MOVE, how="left")
            .join(self.season.clues.select(*_MOVE, "answered"), on=_MOVE, how="left")
            .join(self._gone_wrong(moves), on=_MOVE, how="left")
            .select(*_MOVE, "seat", "convention", understood=understood)
        )

    @cached_property
    def mistakes(self) -> pl.DataFrame:
        """The rows of `season.charges` that are mistakes, with the `convention` that they broke,
        and whether each `is_puzzle`, which it takes a better move to be.
        """
        named = self.season.rows_of("findings").select(
            *_MOVE, "kind", "convention", is_puzzle=pl.col("better_move").is_not_null()
        )
        mistakes = self.season.charges.filter(MISTAKE)
        return mistakes.join(named.drop_nulls().collect(), on=[*_MOVE, "kind"])

    @cached_property
    def conventions(self) -> pl.DataFrame:
        """One row per `convention`, by level: how often it was `tried`, its `mistakes`, and how
        often it was understood, in the columns of `player_rates`.
        """
        per_game = self.tries.group_by("number", "convention").agg(
            tried=pl.len(), hits=pl.col("understood").sum(), shown=pl.col("understood").count()
        )
        rates = estimate_rate(
            per_game.lazy(),
            pl.col("hits"),
            pl.col("shown"),
            by=["convention"],
            tried=pl.col("tried").sum(),
        )
        broken = self.mistakes.group_by("convention").agg(mistakes=pl.len())
        levels = {name: piece.level for name, piece in PIECES.items()}
        level = pl.col("convention").replace_strict(levels, default=None, return_dtype=pl.Int32)
        return (
            rates.collect()
            .join(broken, on="convention", how="full", coalesce=True)
            .with_columns(pl.col("tried", "events", "chances", "mistakes").fill_null(0))
            .with_columns(enough=pl.col("chances") >= MIN_ANSWERS)
            .sort(level, "tried", "convention", descending=[False, True, False])
        )

    @property
    def games_without_tries(self) -> int:
        """Those that have clues, but no try: a review of the first format named none."""
        return self.season.clues.join(self.tries, on="number", how="anti")["number"].n_unique()

    def to_study(self, count: int = 3) -> pl.DataFrame:
        """The rows of `conventions` whose mistakes weigh most, with the `points` that those lost.

        A clue that was not understood shows no need by itself: the team may never have meant it so.
        """
        broken = self.mistakes.group_by("convention").agg(
            pl.col("points").sum().round(6), has_puzzle=pl.col("is_puzzle").any()
        )
        return (
            self.conventions.join(broken, on="convention", maintain_order="left")
            .filter("has_puzzle", pl.col("mistakes") >= MIN_MISTAKES)
            .sort(pl.col("points") + pl.col("mistakes"), descending=True, maintain_order=True)
            .drop("has_puzzle")
            .head(count)
        )

    def _gone_wrong(self, moves: pl.DataFrame) -> pl.DataFrame:
        """The moves that a loss goes back to, or whose convention a teammate broke in reply."""
        findings = self.season.rows_of("findings").filter(pl.col("cause_turn") < pl.col("turn"))
        causes = findings.select("number", turn="cause_turn").collect()
        replies = (
            moves.join(self.mistakes, on=["number", "convention"], suffix="_of_reply")
            .join(self.season.games.select("number", "num_players"), on="number")
            .filter((pl.col("turn_of_reply") - pl.col("turn")).is_between(0, "num_players", "none"))
        )
        dismissed = self.season.charges.filter(account="dismissed")
        wrong = pl.concat([causes.join(dismissed, on=_MOVE, how="anti"), replies.select(_MOVE)])
        return wrong.unique().with_columns(went_wrong=True)
