"""From typed text to a game."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from hanabi_logs.formats.notation.cursor import (
    QUOTED,
    Cursor,
    check_length,
    unquoted,
    without_comment,
)
from hanabi_logs.formats.notation.headers import SETUP_KEYS, Headers, advice_on, split_header
from hanabi_logs.formats.notation.statements import (
    CLOSING_KEYS,
    HOLDS,
    MOVE_VERBS,
    Scribe,
)
from hanabi_logs.formats.notation.vocabulary import UnknownColorError
from hanabi_logs.formats.pieces import FENCE, composed, too_many_moves
from hanabi_logs.formats.transcript import Transcript, UnsaidTouchError, blank_game
from hanabi_logs.rules import (
    MAX_MOVES,
    Game,
    HanabiLogsError,
    MalformedLogError,
    Rules,
    parse_variant,
)
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

_SPELLED_CARD = r"(?:[a-z]++[\s-]?){1,2}\d"
# How a hand begins, whatever the suits are called.
_CARD_LIKE = rf"\?|[a-z]\d|\d[a-z]\b|[a-z]s\b|{_SPELLED_CARD}\W*(?:{_SPELLED_CARD}|\?)"
HAND_LINE = re.compile(
    rf"(?P<name>{QUOTED}|[^:\n]{{1,60}}?)(?:\s*:|\s+(?:{HOLDS})\b:?)\s*(?:{_CARD_LIKE})",
    re.IGNORECASE,
)
MOVE_LINE = re.compile(rf"(?:.{{0,60}}?[\s:])?(?:{MOVE_VERBS})(?![a-z:])", re.IGNORECASE)
_PRINTED_FIFTH_SUIT, _SITES_FIFTH_SUIT = "White", "Purple"


class _Line(NamedTuple):
    number: int
    text: str


def parse_notation(text: str, *, first_line: int = 1) -> Game:
    """The one game in a text, which may be in progress. Its moves are checked.

    An error's reason begins with its line.
    """
    headers, body = _read_headers(_lines(text, first_line))
    names = _suit_names(headers)
    try:
        return _read_body(headers, body, names)
    except UnknownColorError as error:
        # The printed game's fifth suit is white, and its players will not think to say so.
        if headers.suit_names or error.word not in ("w", "wh", "white", "whites"):
            raise
        white = _with_white(headers, names)
        try:
            return _read_body(headers, body, white)
        except UnknownColorError as second:
            raise (error if second.word in ("p", "purple") else second) from None


def _lines(text: str, first_line: int) -> list[_Line]:
    lines = []
    for number, line in enumerate(composed(text).split("\n"), first_line):
        with _on_line(number):
            check_length(line)
        kept = without_comment(line.removeprefix("\ufeff"))
        if kept and not re.fullmatch(FENCE, kept):
            lines.append(_Line(number, kept))
    if len(lines) > MAX_MOVES and sum(bool(MOVE_LINE.match(t)) for _, t in lines) > MAX_MOVES:
        raise too_many_moves()
    return lines


@contextmanager
def _on_line(number: int | None) -> Iterator[None]:
    try:
        yield
    except HanabiLogsError as error:
        error.reason = f"line {number}: {error.reason}" if number else error.reason
        raise


def _read_headers(lines: list[_Line]) -> tuple[Headers, list[_Line]]:
    """Headers may stand anywhere before the first move."""
    headers, body, moved = Headers(), [], False
    for line in lines:
        key, value = split_header(line.text)
        if key not in SETUP_KEYS:
            body.append(line)
            moved = moved or bool(MOVE_LINE.match(line.text))
            continue
        with _on_line(line.number):
            if moved:
                raise MalformedLogError(
                    "expected headers before the first move; a line of --- begins a new game"
                )
            headers.read(key, value)
    headers.players = headers.players or _holders(body)
    return headers, body


def _holders(body: list[_Line]) -> tuple[str, ...]:
    """Without a list of players, the opening hands give the seats."""
    names = []
    for line in body:
        hand = HAND_LINE.match(line.text)
        if not hand or MOVE_LINE.match(line.text) or split_header(line.text)[0] in CLOSING_KEYS:
            break
        names.append(unquoted(hand["name"]))
    seats = tuple(dict.fromkeys(names))  # a hand may be written twice
    if len(seats) < min(STANDARD_HAND_SIZE):
        line = body[len(names)] if len(names) < len(body) else _Line(0, "")
        with _on_line(line.number):
            error = Cursor(line.text).expected(
                "'Players: Alice, Bob', or each player's hand, as in 'Alice holds r1 g4 ? b2 y5'"
            )
            error.reason += advice_on(line.text)
            raise error
    return seats


def _suit_names(headers: Headers) -> tuple[str, ...]:
    suits = [suit.name for suit in parse_variant(headers.variant_name).suits]
    if len(headers.suit_names) > len(suits):
        raise MalformedLogError(
            f"Suits lists {len(headers.suit_names)} names, and the variant has {len(suits)} suits"
        )
    if headers.sixth_suit in ("", "Black") and len(headers.suit_names) < 6:
        return (*headers.suit_names, *suits[len(headers.suit_names) : 5], "Multicolor")
    return headers.suit_names


def _with_white(headers: Headers, names: tuple[str, ...]) -> tuple[str, ...]:
    own = tuple(suit.name for suit in parse_variant(headers.variant_name).suits)
    if _SITES_FIFTH_SUIT not in own or _PRINTED_FIFTH_SUIT in own:
        return names
    named = names or own[: own.index(_SITES_FIFTH_SUIT) + 1]
    return tuple(_PRINTED_FIFTH_SUIT if name == _SITES_FIFTH_SUIT else name for name in named)


def _read_body(headers: Headers, body: list[_Line], suit_names: tuple[str, ...]) -> Game:
    scribe = _scribe(headers, suit_names)
    line_of_turn: dict[int | None, int] = {}
    for line in body:
        line_of_turn[scribe.transcript.next_turn] = line.number
        with _on_line(line.number):
            scribe.read(line.text)
    try:
        game = scribe.finish()
    except HanabiLogsError as error:
        if isinstance(error, UnsaidTouchError):
            error.reason += "; add them, as in 'slots 1 3'"
        with _on_line(line_of_turn.get(error.turn)):
            raise
    return replace(
        game,
        played_at=headers.played_at,
        source_id=headers.source_id,
        seed=headers.seed,
        clock=headers.clock,
    )


def _scribe(headers: Headers, suit_names: tuple[str, ...]) -> Scribe:
    usual = STANDARD_HAND_SIZE.get(len(headers.players), 0)
    extra_cards = 0 if headers.hand_size is None else headers.hand_size - usual
    rules = Rules(variant=headers.variant_name, extra_cards=extra_cards, **headers.rules)
    game = blank_game(headers.players, rules, suit_names)
    transcript = Transcript(game, newest_first=headers.newest_first)
    scribe = Scribe(transcript, first_is_known=headers.first is not None)
    if headers.first is not None:
        transcript.start_with(scribe.words.player(Cursor(headers.first)))
    return scribe
