"""The tables at which training games are played: their size, variant, conventions and skill."""

from random import Random
from typing import NamedTuple, TypeVar

from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.conventions.profiles import HGROUP, guessed
from hanabi_logs.rules import NO_VARIANT

_Choice = TypeVar("_Choice")
_MIXED = "mixed"  # each seat plays a level of its own
_AUTO = "auto"  # as people's games are read when they name no level

# Each choice with its weight.
PLAYERS = {2: 36, 3: 30, 4: 10, 5: 21, 6: 3}
LARGE_TABLES = {4: 15, 5: 85}  # their positions vary most, so they get more games
_CONVENTIONS = {"hgroup-5": 72, _AUTO: 9, "hgroup-11": 3, "hgroup-1": 5, "hgroup-3": 2}
_CONVENTIONS |= {"basics": 4, "bga": 2, _MIXED: 3}
SLIPS = {0.0: 72, 0.02: 18, 0.06: 10}
VARIANTS = {
    NO_VARIANT: 164,
    "6 Suits": 6,
    "Rainbow (6 Suits)": 5,
    "Black (6 Suits)": 5,
    "Rainbow (5 Suits)": 4,
    **dict.fromkeys(("4 Suits", "Pink (5 Suits)", "White (5 Suits)", "Brown (5 Suits)"), 2),
    **dict.fromkeys(("Black (5 Suits)", "Clue Starved (5 Suits)", "Reversed (5 Suits)"), 2),
    **dict.fromkeys(("Omni (5 Suits)", "Null (5 Suits)"), 1),
}
_LEVELS_MIXED = ("hgroup-1", "hgroup-2", "hgroup-5", "hgroup-11")
_SLIPS_OF_A_MIXED_TEAM = 0.03  # what its misunderstandings come to, on top of its own slips


class Table(NamedTuple):
    variant: str
    players: list[ConventionalPlayer]
    slips: float
    errors: float  # its slips and misunderstandings, which the network is told


def random_table(rng: Random, sizes: dict[int, int]) -> Table:
    size, conventions = _pick(rng, sizes), _pick(rng, _CONVENTIONS)
    variant, slips = _pick(rng, VARIANTS), _pick(rng, SLIPS)
    is_mixed = conventions == _MIXED
    players = [_player(rng.choice(_LEVELS_MIXED) if is_mixed else conventions) for _ in range(size)]
    return Table(variant, players, slips, slips + _SLIPS_OF_A_MIXED_TEAM * is_mixed)


def _pick(rng: Random, weights: dict[_Choice, int]) -> _Choice:
    return rng.choices(list(weights), list(weights.values()))[0]


def _player(conventions: str) -> ConventionalPlayer:
    return ConventionalPlayer(guessed(HGROUP) if conventions == _AUTO else conventions)
