"""Reads hanab.live's replay links, which hold a whole game in their address.

The fields, between commas, are the deck, the moves, the variant's id, a seed and the options. Old
links end after the third or fourth. New ones have four or five, and number their moves differently,
with nothing to mark the change.
"""

import re
from contextlib import suppress
from enum import Enum, auto
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, TypeAlias
from urllib.parse import unquote

from hanabi_logs.engine import Replay
from hanabi_logs.formats.pieces import quoted, too_many_moves
from hanabi_logs.formats.site_json import read_log
from hanabi_logs.formats.site_schema import STOPPED, STOPPED_BY_VOTE, Action, Card, Log, Options
from hanabi_logs.rules import (
    MAX_MOVES,
    STOCK_NAMES,
    End,
    Game,
    HanabiLogsError,
    MalformedLogError,
    MoveKind,
)

SITE = "https://hanab.live"
DIGITS = ascii_lowercase + digits + ascii_uppercase
# The options of the fifth field, from its lowest bit up.
OPTION_BITS = ("deck_plays", "empty_clues", "one_extra_card", "one_less_card", "all_or_nothing")

# In a row of a spreadsheet only a comma parts two links, so one ends where the next address begins.
_COMMA = r",(?!,{0,99}+(?:https?://|[\w.:-]{0,99}+/(?:shared-)?replay))"
_FIELD = r"""(?:[^h\s,#"'<>)\]|;]++|h(?!ttps?://))*+"""
# A link with its game, a link with only an id, or the game's text alone on a line. After the seed,
# a comma with a space and more words behind it belongs to the sentence.
LINK = re.compile(
    rf"""(?:replay-json/|/(?:shared-)?replay/(?=\d)){_FIELD}
        (?:{_COMMA}{_FIELD}){{0,3}}+ (?:{_COMMA}(?!\ +\S){_FIELD})*+
    | ^[\ \t]*[2-6]\d\d(?:[a-zA-Z0-9-]{{15,}}|[a-z]{{5,}}),\d[a-zA-Z0-9-]+,[\d-]+(?:,[^\s#]*)?
        (?=(?:\#\d+)?\s*$)""",
    re.VERBOSE | re.MULTILINE,
)

_PAYLOAD = re.compile(
    r"""(?P<players>\d)(?P<lowest_rank>\d)(?P<highest_rank>\d)(?P<deck>[a-zA-Z0-9]{0,99}),
    (?P<lowest_type>\d)(?P<highest_type>\d)(?P<actions>(?:[a-zA-Z0-9]{2})*+),
    (?P<variant>\d{1,9})""",
    re.VERBOSE | re.ASCII,
)
_FIELDS_BEFORE_SEED = 3
_CLUE = MoveKind.COLOR_CLUE.value  # the types below it are plays and discards
_PUNCTUATION = "./!?:*_`"  # of the sentence or markup around a link
# The first new links kept the old numbers for endings. These three can mean nothing else.
_EARLY_ENDINGS = {end + 1: end for end in (End.TERMINATED, End.IDLE, End.VOTE)}


class _Numbering(Enum):
    """The new one adds 1 to each target, so that 0 is nobody, and takes 1 from an ending."""

    OLD = auto()
    NEW = auto()


# An action as a link spells it: its type, its value plus 1 (0 for none), and its target's digit.
_Step: TypeAlias = tuple[int, int, int]


def read_link(link: str, source: str, variant: str | None) -> Game:
    """`link` is a match of `LINK`. `variant` stands in for a variant id that is not known."""
    if only_id := re.search(r"replay/(\d+)", link):
        raise MalformedLogError(
            f"this link holds only the game's id; fetch it with `hanabi-logs download {only_id[1]}`"
        )
    fields = unquote(link.strip().removeprefix("replay-json/")).rstrip(_PUNCTUATION).split(",")
    payload, later_fields = _payload(fields), fields[_FIELDS_BEFORE_SEED:]
    steps, players = _read_steps(payload), int(payload["players"])
    numberings = _numberings(steps, players, len(later_fields))

    def read(numbering: _Numbering) -> Game:
        # An old link has no options: what follows its seed is the rest of a spreadsheet's row.
        switches = _read_switches(later_fields[1:]) if numbering is _Numbering.NEW else {}
        log = Log(
            players=STOCK_NAMES[:players],
            deck=_read_deck(payload),
            actions=_actions(steps, numbering),
            options=Options(variant_id=int(payload["variant"]), **switches),
            seed=later_fields[0] if later_fields else None,
        )
        return read_log(log, source, variant, is_old_link=numbering is _Numbering.OLD)

    for numbering in numberings if len(numberings) > 1 else ():
        with suppress(HanabiLogsError):
            return Replay(read(numbering)).game
    return read(numberings[0])


def _payload(fields: list[str]) -> re.Match[str]:
    payload = _PAYLOAD.fullmatch(",".join(fields[:_FIELDS_BEFORE_SEED]).replace("-", ""))
    if not payload:
        raise MalformedLogError(
            "the link is cut short or damaged: it should hold a deck, moves and a variant's id, "
            "with commas between them"
        )
    if not 2 <= int(payload["players"]) <= len(STOCK_NAMES):
        raise MalformedLogError(f"the link is for {payload['players']} players")
    return payload


def _numberings(steps: list[_Step], players: int, later_fields: int) -> list[_Numbering]:
    """Those that the link may have, the likelier first."""
    if any(
        kind == STOPPED_BY_VOTE or (kind < STOPPED and target == 0) or (kind < _CLUE and value == 1)
        for kind, value, target in steps
    ):
        return [_Numbering.OLD]
    clue_targets = (target for kind, _, target in steps if _CLUE <= kind < STOPPED)
    if later_fields > 1 or players in clue_targets:
        return [_Numbering.NEW]
    # A new link with no seed ends in a comma, which chat programs leave out of the address.
    return [_Numbering.NEW, _Numbering.OLD] if later_fields else [_Numbering.OLD, _Numbering.NEW]


def _actions(steps: list[_Step], numbering: _Numbering) -> list[Action]:
    first = int(numbering is _Numbering.NEW)
    return [
        Action(kind, target - first, value - 1 if value else None)
        if kind < STOPPED
        else _stop((kind, value, target), numbering)
        for kind, value, target in steps
    ]


def _stop(step: _Step, numbering: _Numbering) -> Action:
    kind, value, target = step
    ending: int | None
    if numbering is _Numbering.NEW:
        seat, ending = target - 1, _EARLY_ENDINGS.get(value, value)
    else:
        seat, ending = target, value - 1 if value else None
    # The site wants a seat for a game that it closed for idleness, but nobody stopped that game.
    by_nobody = kind == STOPPED_BY_VOTE or ending == End.IDLE
    return Action(kind, None if by_nobody else seat, ending)


def _read_switches(fields: list[str]) -> dict[str, Any]:
    if not fields:
        return {}
    text, most = ",".join(fields), 2 ** len(OPTION_BITS) - 1
    if not re.fullmatch(r"[1-9][0-9]?", text) or int(text) > most:
        raise MalformedLogError(
            f"the link ends in {quoted(',' + text)}, where its options belong; "
            f"they are a number from 1 to {most}, or are left out with their comma"
        )
    return {name: bool(int(text) >> bit & 1) for bit, name in enumerate(OPTION_BITS)}


def _span(lowest: str, highest: str) -> range:
    if highest < lowest:
        raise MalformedLogError("the link is damaged: a range of ranks or moves runs backwards")
    return range(int(lowest), int(highest) + 1)


def _read_deck(payload: re.Match[str]) -> list[Card]:
    ranks = _span(payload["lowest_rank"], payload["highest_rank"])
    faces = (divmod(DIGITS.index(digit), len(ranks)) for digit in payload["deck"])
    return [Card(suit, ranks[rank]) for suit, rank in faces]


def _read_steps(payload: re.Match[str]) -> list[_Step]:
    if len(payload["actions"]) > 2 * (MAX_MOVES + 1):  # two digits a move, and perhaps a stop
        raise too_many_moves()
    types = _span(payload["lowest_type"], payload["highest_type"])
    numbers = map(DIGITS.index, payload["actions"])
    return [
        (types[code % len(types)], code // len(types), target)
        for code, target in zip(numbers, numbers, strict=True)
    ]
