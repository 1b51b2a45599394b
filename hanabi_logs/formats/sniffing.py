"""Tells a file's format from how it begins."""

import re
from collections import Counter
from collections.abc import Callable

from hanabi_logs.formats.history import kaggle
from hanabi_logs.formats.json_split import COMMENT
from hanabi_logs.formats.links import LINK
from hanabi_logs.formats.notation.headers import split_header
from hanabi_logs.formats.notation.lines import LineKind, TypedLine, kind_of, tidied
from hanabi_logs.formats.notation.position_lines import is_position, tells_of_stacks
from hanabi_logs.formats.pieces import FENCE, Format, Piece
from hanabi_logs.formats.pyhanabi import TREATMENT
from hanabi_logs.rules import NO_VARIANT, parse_variant

_SAFETENSORS = re.compile(rb'(?s:.{4})\0{4}\s*\{"')
_OPENS_JSON = re.compile(rf"(?:\s++|{COMMENT}|{FENCE})*+(?:\{{|\[(?!Meta\]|Game\]))")
_LOG_KEY = re.compile(r'"(players|playerNames|deck|actions|notes|seed)"\s*:')
_HISTORY_WORDS = re.compile(
    r"""action_type['"]\s*:\s*['"](?:PLAY|DISCARD|REVEAL_|DEAL)|(?:\(|^)Deal\ [RYGWB]\d"""
    r"|<\((?:Play|Discard|Reveal|Deal)\ ",
    re.MULTILINE,
)
_GAME_ON_A_LINE = re.compile(r'^\{(?=.*"deck")(?=.*"actions").{500}', re.MULTILINE)
_MOVE_DICT = re.compile(r"\s*\{[^{}\[]*action_type")
_HISTORY_KEY = re.compile(r'"(?:history|moves|actions)"\s*:\s*(?=\[)')
_OPEN_SPIEL_GAME = re.compile(r"^hanabi\(", re.MULTILINE)
_IDS = re.compile(r"[\s\[]*+((?:\d{1,2}(?:[\s,;\]]++|\Z)){10})")
_LINES_TO_JUDGE_BY = 30
_SHORTEST_LINK = 32


def is_ah2ac2(start: bytes) -> bool:
    return bool(_SAFETENSORS.match(start)) and b'"decks"' in start


def sniff(head: str, *, expected: bool) -> Format | None:
    """The format of a text, or None if it is no log.

    Where a log is `expected`, a faint likeness is enough: its reader can then say what is wrong.
    """
    tests = (*_SURE_SIGNS, *_FAINT_SIGNS) if expected else _SURE_SIGNS
    return next((found for found, test in tests if test(head)), None)


def holds_episodes(head: str) -> bool:
    return bool(_OPENS_JSON.match(head) and kaggle.SIGN.search(head))


def is_plainly_a_game(piece: Piece) -> bool:
    """Whether one piece of a file is a log by its looks alone. It may still have faults."""
    text = piece.data.decode(errors="replace")
    if holds_episodes(text):
        return True
    if piece.format is Format.JSON and not _HISTORY_KEY.search(text) and text.startswith("{"):
        return False  # an event of some other program may list the players and the deck too
    return sniff(text, expected=False) is not None


def _is_json_log(head: str) -> bool:
    if not _OPENS_JSON.match(head) or _MOVE_DICT.match(head):
        return False
    keys = set()
    for key in _LOG_KEY.finditer(head):
        keys.add(key[1])
        if len(keys) > 1 and keys & {"deck", "actions"}:
            return True
    listed = _HISTORY_KEY.search(head)
    return bool(_HISTORY_WORDS.search(head)) or _opens_with_a_deal(
        head, listed.end() if listed else 0
    )


def _is_history(head: str) -> bool:
    opens_with_deal = _HISTORY_WORDS.search(head.lstrip()[:20]) or _MOVE_DICT.match(head)
    return bool(opens_with_deal or _OPEN_SPIEL_GAME.search(head)) or _opens_with_a_deal(head, 0)


def _opens_with_a_deal(head: str, start: int) -> bool:
    """Any table of small numbers might be a history; only one that deals real cards is taken."""
    ids = _IDS.match(head, start)
    dealt = Counter(map(int, re.findall(r"\d+", ids[1]))) if ids else None
    return dealt is not None and dealt <= Counter(parse_variant(NO_VARIANT).deck)


def _has_links(head: str) -> bool:
    """Prose that only mentions a replay's address is not a log."""
    is_a_list = head.lstrip().startswith("http")
    return any(is_a_list or len(link[0]) > _SHORTEST_LINK for link in LINK.finditer(head))


def _first_lines(head: str) -> list[str]:
    lines = (tidied(line[:200]) for line in head.split("\n", 10 * _LINES_TO_JUDGE_BY))
    return list(filter(None, lines))[:_LINES_TO_JUDGE_BY]


def _is_notation(head: str) -> bool:
    """A table is set up, and most lines are of the notation's kinds."""
    lines = _first_lines(head)
    kinds = Counter(map(kind_of, lines))
    hands, moves = kinds[LineKind.HAND], kinds[LineKind.MOVE]
    is_set_up = hands + moves > 1 if _lists_players(lines) else hands > 1
    return is_set_up and 2 * kinds[LineKind.OTHER] < len(lines)


def _is_position(head: str) -> bool:
    lines = [TypedLine(0, line, kind_of(line)) for line in _first_lines(head)]
    return any(line.kind is LineKind.HAND for line in lines) and is_position(lines)


def _might_be_notation(head: str) -> bool:
    lines = _first_lines(head)
    moves = sum(kind_of(line) is LineKind.MOVE and len(line) < 50 for line in lines)
    return (
        _lists_players(lines) or LineKind.HAND in map(kind_of, lines[:6]) or 2 * moves > len(lines)
    )


def _lists_players(lines: list[str]) -> bool:
    return any(split_header(line)[0] == "players" for line in lines)


_Signs = tuple[tuple[Format, Callable[[str], object]], ...]
_SURE_SIGNS: _Signs = (
    (Format.JSON, holds_episodes),
    (Format.JSON, _is_json_log),
    (Format.PYHANABI, lambda head: TREATMENT.search(head[:500])),
    (Format.HISTORY, _is_history),
    (Format.NOTATION, _is_notation),
    (Format.NOTATION, _is_position),
    (Format.JSON, _GAME_ON_A_LINE.search),
    (Format.LINK, _has_links),
)
_FAINT_SIGNS: _Signs = (
    (Format.JSON, lambda head: head.isspace() or _OPENS_JSON.match(head) or _LOG_KEY.search(head)),
    (Format.PYHANABI, lambda head: "\nMOVE: " in head),
    (Format.HISTORY, lambda head: _IDS.match(head) or _HISTORY_WORDS.search(head)),
    (Format.LINK, LINK.search),
    (Format.NOTATION, _might_be_notation),
    (Format.NOTATION, lambda head: any(map(tells_of_stacks, _first_lines(head)))),
)
