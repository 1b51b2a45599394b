"""The games under study, from a library or from memory, and who played in them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import polars as pl

from hanabi_logs.bots import SEAT_MARK
from hanabi_logs.engine import Replay, replay_batch
from hanabi_logs.library import Library, schema_of
from hanabi_logs.library.schemas import to_polars
from hanabi_logs.library.tables import build_tables
from hanabi_logs.rules import Game

# Figures from different tables do not compare, so every result is split by these columns.
SETTING = ("variant", "num_players")
_TABLES = ("games", "turns", "clues")
_GAMES_AT_ONCE = 1_000
_NO_TAGS = pl.DataFrame(schema={"game_id": pl.String, "tag": pl.String})
_NO_MOVES = pl.DataFrame(schema={"game_id": pl.String, "turn": pl.Int32})


@dataclass(frozen=True)
class Sample:
    """`games` chooses the games; `turns` and `clues` may hold others' rows too, in stored order."""

    games: pl.LazyFrame
    turns: pl.LazyFrame
    clues: pl.LazyFrame
    aliases: Mapping[str, str] = field(default_factory=dict)
    tags: pl.DataFrame = field(default_factory=_NO_TAGS.clone)
    dismissed: pl.DataFrame = field(default_factory=_NO_MOVES.clone)

    def agent(self, name: pl.Expr) -> pl.Expr:
        """The agent or person behind a seat's name: `hat` for `hat #2`."""
        return name.replace(self.aliases).str.replace(rf"{SEAT_MARK}[1-6]$", "")

    def seats(self) -> pl.LazyFrame:
        """One row per seat of each game: `game_id`, the setting, `seat`, `agent`."""
        seat = pl.int_ranges("num_players", dtype=pl.Int32)
        seats = self.games.select("game_id", *SETTING, seat=seat, agent="players")
        return seats.explode("seat", "agent").with_columns(self.agent(pl.col("agent")))


SampleSource: TypeAlias = Sample | Library | Iterable[Game]


def load(source: SampleSource, where: pl.Expr | None = None) -> Sample:
    """Games made ready for several measurements. `where` picks rows of the `games` table."""
    if isinstance(source, Library):
        games, turns, clues = map(source.scan, _TABLES)
        said = source.annotations
        source = Sample(games, turns, clues, said.aliases(), said.tags(), said.dismissed())
    elif not isinstance(source, Sample):
        source = _from_games(source)
    if where is None:
        return source
    return replace(source, games=source.games.filter(where))


def _from_games(games: Iterable[Game]) -> Sample:
    """As in a library, a game counts once however often it is given."""
    distinct = list({game.game_id: game for game in games}.values())
    if not distinct:
        games_table, turns, clues = (pl.LazyFrame(schema=schema_of(name)) for name in _TABLES)
        return Sample(games_table, turns, clues)
    starts = range(0, len(distinct), _GAMES_AT_ONCE)
    batches = [_tables(distinct[start : start + _GAMES_AT_ONCE]) for start in starts]
    games_table, turns, clues = (pl.concat(parts).lazy() for parts in zip(*batches, strict=True))
    return Sample(games_table, turns, clues)


def _tables(games: Sequence[Game]) -> list[pl.DataFrame]:
    batch = replay_batch(games)
    for game, outcome in zip(games, batch.outcomes(), strict=True):
        if outcome is None:
            Replay(game)  # raises, with the turn and the reason
    tables = build_tables(batch, [game.game_id for game in games], None)
    return [to_polars(tables[name]) for name in _TABLES]
