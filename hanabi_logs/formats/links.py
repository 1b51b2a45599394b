"""Reads hanab.live's replay links, which hold a whole game in their address.

The fields, between commas, are the deck, the moves, the variant's id, a seed and the options. Old
links end after the third or fourth. New ones have four or five, and number their moves differently,
with nothing to mark the change.
"""

import re
from contextlib import suppress
from enum import Enum, auto
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple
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
_COMMA = r",(?!https?://|[\w.:-]{0,99}+/(?:shared-)?replay)"
_FIELD = r"""(?:(?!https?://)[^\s,#"'<>)\]|;])*+"""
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
_PUNCTUATION = "./!?:*_`"  # of the sentence or markup around a link
# The first new links kept the old numbers for endings. These three can mean nothing else.
_EARLY_ENDINGS = {end + 1: end for end in (End.TERMINATED, End.IDLE, End.VOTE)}


class _Numbering(Enum):
    """The new one adds 1 to each target, so that 0 is nobody, and takes 1 from an ending."""

    OLD = auto()
    NEW = auto()


class _Step(NamedTuple):
    """An action as the link spells it."""

    type: int
    value_code: int  # the value plus 1, or 0 for none
    target_code: int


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
            actions=[_action(step, numbering) for step in steps],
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
    if any(map(_is_only_old, steps)):
        return [_Numbering.OLD]
    clues = (step for step in steps if step.type in (MoveKind.COLOR_CLUE, MoveKind.RANK_CLUE))
    if later_fields > 1 or any(clue.target_code == players for clue in clues):
        return [_Numbering.NEW]
    # A new link with no seed ends in a comma, which chat programs leave out of the address.
    return [_Numbering.NEW, _Numbering.OLD] if later_fields else [_Numbering.OLD, _Numbering.NEW]


def _is_only_old(step: _Step) -> bool:
    if step.type >= STOPPED:
        return step.type == STOPPED_BY_VOTE
    return step.target_code == 0 or (step.type < MoveKind.COLOR_CLUE and step.value_code == 1)


def _action(step: _Step, numbering: _Numbering) -> Action:
    target = step.target_code - (numbering is _Numbering.NEW)
    value = step.value_code - 1 if step.value_code else None
    if step.type < STOPPED:
        return Action(step.type, target, value)
    if numbering is _Numbering.NEW:
        return Action(step.type, target, _EARLY_ENDINGS.get(step.value_code, step.value_code))
    by_nobody = step.type == STOPPED_BY_VOTE or value == End.IDLE
    return Action(step.type, None if by_nobody else target, value)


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
        _Step(types[code % len(types)], code // len(types), target)
        for code, target in zip(numbers, numbers, strict=True)
    ]
