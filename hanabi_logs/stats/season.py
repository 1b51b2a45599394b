"""The games that statistics are taken over, and the working tables that several of them share."""

from functools import cached_property

import polars as pl

from hanabi_logs.library import Library, Outdated
from hanabi_logs.library.schemas import ACTIONS
from hanabi_logs.rules import End
from hanabi_logs.stats.charges import MISTAKE, charges, with_forfeits

_FINDING = ("game_id", "turn", "seat", "kind", "verdict", "points", "cause_turn", "lost_perfect")
# Responses that show how a clue was taken. The others leave it open.
_ANSWERED = ("understood", "misread", "ignored")
# Up to this many games, finding their rows is quicker than reading a whole table.
_FEW_GAMES = 1_000


class Season:
    """Some rows of a library's catalogue, with `number` counting them from 1."""

    def __init__(self, library: Library, games: pl.DataFrame) -> None:
        self.library = library
        self.games = games.with_row_index("number", offset=1)
        self._with_ledger = self.games.filter(~pl.col("quick"))

    @property
    def quick_games(self) -> int:
        """How many have no ledger, and so stay out of every figure about findings."""
        return len(self.games) - len(self._with_ledger)

    @cached_property
    def outdated(self) -> dict[str, Outdated]:
        """By id, why a new review of a game may differ from the stored one."""
        game_ids = self.games["game_id"]
        if len(game_ids) <= _FEW_GAMES:
            return self.library.outdated(game_ids)
        in_library = self.library.outdated()
        return {i: in_library[i] for i in game_ids.filter(game_ids.is_in(list(in_library)))}

    @cached_property
    def charges(self) -> pl.DataFrame:
        """As `charges` gives them for the games with a ledger, with their `player`."""
        findings = self.library.annotations.mark_dismissed(self._scan("findings").select(_FINDING))
        booked = charges(with_forfeits(self._numbered(findings).collect(), self._fatal_strikes()))
        players = self.games["players"].gather(booked["number"] - 1)
        return booked.with_columns(player=players.list.get(booked["seat"]))

    @property
    def costly(self) -> pl.DataFrame:
        """The charges that lost something, not counting a strike-out's forfeit."""
        return self.charges.filter(pl.col("points") > 0)

    @cached_property
    def reviewed(self) -> pl.DataFrame:
        """The games with a ledger, with their `mistakes` and the points that those `cost`."""
        mistakes = self.charges.filter(MISTAKE).group_by("number")
        counts = mistakes.agg(mistakes=pl.len(), cost=pl.col("points").sum())
        games = self._with_ledger.join(counts, on="number", how="left", maintain_order="left")
        return games.with_columns(pl.col("mistakes", "cost").fill_null(0))

    @cached_property
    def seats(self) -> pl.DataFrame:
        """One row per seat of a game with a ledger: `number`, `seat`, `player`, `moves`."""
        size = pl.col("num_players")
        waits = (pl.col("seat") - pl.col("starting_player")) % size
        return (
            self._with_ledger.lazy()
            .select(
                *("number", "turns", "num_players", "starting_player"),
                player="players",
                seat=pl.int_ranges(size, dtype=pl.Int32),
            )
            .explode("player", "seat")
            .select("number", "seat", "player", moves=(pl.col("turns") - waits + size - 1) // size)
            .collect()
        )

    @cached_property
    def clues(self) -> pl.DataFrame:
        """One row per clue read under conventions: `number`, `turn`, the seats of its `giver` and
        `receiver`, and whether it was `answered` and `misread`.
        """
        judged = self._scan("clues").filter(pl.col("response").is_not_null())
        rows = judged.select(
            *("game_id", "turn", "giver", "receiver"),
            answered=pl.col("response").is_in(_ANSWERED),
            misread=pl.col("response") == "misread",
        )
        dismissed = self.library.annotations.dismissed()
        if not dismissed.is_empty():
            excused = _excused_clues(self.library, dismissed).lazy().with_columns(excused=True)
            rows = rows.join(excused, on=["game_id", "turn"], how="left").with_columns(
                pl.col("answered", "misread") & pl.col("excused").is_null()
            )
        return self._numbered(rows.drop("excused", strict=False)).collect()

    @cached_property
    def losses(self) -> pl.DataFrame:
        """One row per move that has a `loss` and was not dismissed: `number`, `num_players`, and
        its `turn`, `seat`, `action` and `deck_size`. The types are small, as the rows are many.
        """
        valued = self._scan("turns").filter(pl.col("loss").is_not_null())
        moves = valued.select(
            *("game_id", "turn", "seat", "loss"),
            pl.col("action").cast(pl.Enum(ACTIONS)),
            pl.col("deck_size").cast(pl.Int16),
        )
        dismissed = self.library.annotations.dismissed()
        if not dismissed.is_empty():
            moves = moves.join(dismissed.lazy(), on=["game_id", "turn"], how="anti")
        rows = self._numbered(moves).collect(engine="streaming")
        return rows.with_columns(self.games["num_players"].cast(pl.Int8).gather(rows["number"] - 1))

    def rows_of(self, table: str) -> pl.LazyFrame:
        """A table's rows for the games with a ledger, by `number`. It suits a short season."""
        return self._numbered(self.library.scan(table, self._with_ledger["game_id"]))

    def _fatal_strikes(self) -> pl.DataFrame:
        """The `number` and `turn` of each strike in the games with a ledger that struck out."""
        games = self._with_ledger.filter(end=End.STRIKEOUT.word).select("game_id", "number")
        turns = self.library.scan("turns", games["game_id"] if len(games) <= _FEW_GAMES else None)
        strikes = turns.filter("misplayed").select("game_id", "turn")
        return strikes.join(games.lazy(), on="game_id").drop("game_id").collect()

    def _scan(self, table: str) -> pl.LazyFrame:
        """A table that holds at least the rows of the games with a ledger."""
        game_ids = self._with_ledger["game_id"]
        return self.library.scan(table, game_ids if len(game_ids) <= _FEW_GAMES else None)

    def _numbered(self, rows: pl.LazyFrame) -> pl.LazyFrame:
        """The rows of the games with a ledger, by `number`, which joins faster than `game_id`."""
        numbers = self._with_ledger.lazy().select("game_id", "number")
        return rows.join(numbers, on="game_id").drop("game_id")


def _excused_clues(library: Library, dismissed: pl.DataFrame) -> pl.DataFrame:
    """The misread clues, by `game_id` and `turn`, whose receiver's next mistake was dismissed."""
    game_ids = dismissed["game_id"].unique()
    misread = library.scan("clues", game_ids).filter(response="misread")
    mistakes = library.scan("findings", game_ids).filter(verdict="mistake")
    next_mistakes = (
        misread.select("game_id", seat="receiver", clue="turn")
        .join(mistakes.select("game_id", "seat", "turn"), on=["game_id", "seat"])
        .filter(pl.col("turn") > pl.col("clue"))
        .filter(pl.col("turn") == pl.col("turn").min().over("game_id", "clue"))
    )
    excused = next_mistakes.join(dismissed.lazy(), on=["game_id", "turn"], how="semi")
    return excused.select("game_id", turn="clue").collect()
