"""Moves and numbers in a page's address, which may have been cut short or edited on its way."""

from collections.abc import Iterable, Mapping

from hanabi_logs.conventions import PROFILE_NAMES
from hanabi_logs.conventions.profiles import BASICS
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import MAX_MOVES, HanabiLogsError, Move, pack_moves, unpack_moves
from hanabi_logs.rules.moves import MOVE_BYTES


def moves_text(moves: Iterable[Move]) -> str:
    return pack_moves(moves).hex()


def moves_in(query: Mapping[str, str]) -> tuple[Move, ...]:
    try:
        packed = bytes.fromhex(query.get("moves", ""))
        if len(packed) % MOVE_BYTES == 0 and len(packed) <= MAX_MOVES * MOVE_BYTES:
            return unpack_moves(packed)
    except ValueError:
        pass
    raise HanabiLogsError("the moves in this address cannot be read; it may have been cut short")


def number_in(query: Mapping[str, str], name: str, default: int, choices: range) -> int:
    text = query.get(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) in choices):
        raise HanabiLogsError(
            f"the address has {name}={quoted(text)}, and that must be {choices[0]} to {choices[-1]}"
        )
    return int(text)


def built_in_profile(name: str | None) -> str:
    """Never a path, since whoever sends an address must not make the server read a file."""
    if name and name not in PROFILE_NAMES:
        raise HanabiLogsError(f"there are no built-in conventions called {quoted(name)}")
    return name or BASICS
