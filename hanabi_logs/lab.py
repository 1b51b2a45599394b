"""Bots, and measurements of play by bots or people. Each measurement is a polars table."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, wraps
from os import PathLike
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar, overload

from hanabi_logs import bots as _bots
from hanabi_logs import rules
from hanabi_logs.api import Game, read_games
from hanabi_logs.bots import BotError, Bots, Player
from hanabi_logs.bots.saving import SIMULATED_GAMES
from hanabi_logs.bots.simulation import DEFAULT_PLAYERS
from hanabi_logs.engine import Replay, SeatView
from hanabi_logs.formats import write_json
from hanabi_logs.formats.outputs import writing
from hanabi_logs.library import Library
from hanabi_logs.library.manifest import MANIFEST
from hanabi_logs.stats import lab as _lab
from hanabi_logs.stats.lab import Sample, symmetry

__all__ = [
    "BotError",
    "Player",
    "SeatView",
    "action_response",
    "behaviour",
    "compare",
    "coordination",
    "cross_play",
    "given_up_by_move",
    "load",
    "score_distribution",
    "scores",
    "simulate",
    "symmetry",
    "tournament",
]

_Options = ParamSpec("_Options")
_Result = TypeVar("_Result")
Source: TypeAlias = str | PathLike[str] | Game | Iterable[Game] | Sample


class Games(Sequence[Game]):
    """Simulated games. Each is replayed only when asked for, so that many fit in memory."""

    def __init__(self, records: Iterable[rules.Game]) -> None:
        self._records = list(records)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the games as hanab.live JSON, one a line. It replaces only simulated games."""
        with writing(Path(path).expanduser(), SIMULATED_GAMES) as draft, draft.open("wb") as file:
            file.writelines(write_json(record) + b"\n" for record in self._records)

    @cached_property
    def _sample(self) -> Sample:
        return _lab.load(self._records)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> "Games": ...
    def __getitem__(self, index: int | slice) -> "Game | Games":
        found = self._records[index]
        return Games(found) if isinstance(found, list) else Game(Replay(found))

    def __add__(self, other: "Games") -> "Games":
        return Games(self._records + other._records)

    def __len__(self) -> int:
        return len(self._records)

    def __repr__(self) -> str:
        return f"<Games: {len(self):,}>"


def simulate(
    bots: Bots,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int = 0,
    variant: str | None = None,
    slips: float = 0.0,
    like: Game | None = None,
    jobs: int = 1,
) -> Games:
    """Seeded games. The same seed deals the same decks to any bots.

    `bots` is one bot for all seats or one for each: a name, `module:Class`, or a `Player` class.
    `slips` is the chance of a human error on each turn. With `like`, every game has that game's
    deal and rules. With more than one job, a class must be importable by other processes.
    """
    model = _record(like) if like else None
    run = _bots.Run.of(bots, players=players, seed=seed, variant=variant, slips=slips, like=model)
    return Games(run.games(games, jobs))


def tournament(
    bots: Bots,
    *,
    players: int = DEFAULT_PLAYERS,
    games: int = 100,
    seed: int = 0,
    variant: str | None = None,
    slips: float = 0.0,
    jobs: int = 1,
) -> Games:
    """`games` games for each cell of the cross-play matrix, all cells on the same decks."""
    runs = _bots.pairings(bots, players=players, seed=seed, variant=variant, slips=slips)
    return Games(game for run in runs for game in run.games(games, jobs))


def _from_any_source(
    measure: Callable[Concatenate[Sample, _Options], _Result],
) -> Callable[Concatenate[Source, _Options], _Result]:
    @wraps(measure)
    def adapted(source: Source, /, *args: _Options.args, **kwargs: _Options.kwargs) -> _Result:
        return measure(_sample(source), *args, **kwargs)

    return adapted


load = _from_any_source(_lab.load)
scores = _from_any_source(_lab.scores)
score_distribution = _from_any_source(_lab.score_distribution)
cross_play = _from_any_source(_lab.cross_play)
behaviour = _from_any_source(_lab.behaviour)
action_response = _from_any_source(_lab.action_response)
coordination = _from_any_source(_lab.coordination)
compare = _from_any_source(_lab.compare)
given_up_by_move = _from_any_source(_lab.given_up_by_move)


def _sample(source: Source) -> Sample:
    if isinstance(source, Sample):
        return source
    if isinstance(source, Games):
        return source._sample
    if isinstance(source, str | PathLike):
        path = Path(source).expanduser()
        if (path / MANIFEST).exists():
            return _lab.load(Library(path))
        source = _good_games(path)
    return _lab.load(map(_record, [source] if isinstance(source, Game) else source))


def _good_games(path: Path) -> Iterator[Game]:
    refused: list[rules.HanabiLogsError] = []
    yield from read_games(path, refused=refused)
    if refused:
        warnings.warn(
            f"left out {len(refused)} of the games; the first: {refused[0]}", stacklevel=1
        )


def _record(game: Game) -> rules.Game:
    return game._replay.game
