"""From typed text to a game."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from math import inf
from typing import TypeVar

from hanabi_logs.formats.notation.cursor import Cursor, check_length, unquoted
from hanabi_logs.formats.notation.first_player import may_state_first, stated_first
from hanabi_logs.formats.notation.headers import Headers, advice_on, split_header
from hanabi_logs.formats.notation.lines import (
    LineKind,
    TypedLine,
    kind_of,
    may_be_title,
    split_hand,
    tidied,
)
from hanabi_logs.formats.notation.position_lines import is_position
from hanabi_logs.formats.notation.statements import Scribe
from hanabi_logs.formats.notation.vocabulary import UnknownColorError
from hanabi_logs.formats.pieces import FENCE, NumberedLine, composed, quoted, too_many_moves
from hanabi_logs.formats.transcript import Transcript, UnsaidTouchError, blank_game
from hanabi_logs.rules import (
    MAX_MOVES,
    Game,
    HanabiLogsError,
    MalformedLogError,
    parse_variant,
)
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

_Read = TypeVar("_Read")
_MOST_OPENING_LINES = 100
_PRINTED_FIFTH_SUIT, _SITES_FIFTH_SUIT = "White", "Purple"
_WHITE_WORDS, _PURPLE_WORDS = ("w", "wh", "white", "whites"), ("p", "purple", "purples", "violet")
_IS_A_POSITION = (
    "this is a position, not a game, so it is neither stored nor reviewed. "
    "'hanabi-logs analyse' and the dashboard's Position page give the values of its moves"
)


def parse_notation(
    text: str, *, first_line: int = 1, shared_headers: Sequence[NumberedLine] = ()
) -> Game:
    """The one game in a text, which may be in progress. Its moves are checked.

    `shared_headers` stood above the file's first game. An error's reason begins with its line.
    """
    lines = lines_of(text, first_line)
    if is_position(lines):
        raise MalformedLogError(_IS_A_POSITION)
    headers, body = _read_headers(lines, shared_headers)
    return with_either_fifth_suit(partial(_read_body, headers, body), headers, body)


def with_either_fifth_suit(
    read: Callable[[tuple[str, ...]], _Read], headers: Headers, body: list[TypedLine]
) -> _Read:
    """`read` takes the suits' names."""
    names = _suit_names(headers)
    try:
        return read(names)
    except UnknownColorError as error:
        # The printed game's fifth suit is white, and its players will not think to say so.
        if headers.suit_names or error.word not in _WHITE_WORDS:
            raise
        white = _with_white(headers, names)
        try:
            return read(white)
        except UnknownColorError as second:
            if second.word not in _PURPLE_WORDS:
                raise
            raise _the_stray_one(error, second, body) from None


def _the_stray_one(
    white: UnknownColorError, purple: UnknownColorError, body: list[TypedLine]
) -> UnknownColorError:
    """A game has one of the two suits, so the slip is in the rarer word, or else the later one."""
    words = [(line.number, w) for line in body for w in re.findall("[a-z]+", line.text.lower())]

    def standing(spellings: tuple[str, ...]) -> tuple[int, int]:
        places = [number for number, word in words if word in spellings]
        return len(places), -min(places, default=0)

    is_white = standing(_WHITE_WORDS) > standing(_PURPLE_WORDS)
    stray, usual = (purple, "white") if is_white else (white, "purple")
    stray.reason += f"; the fifth suit is white or purple, and elsewhere it is {usual}"
    return stray


def lines_of(text: str, first_line: int) -> list[TypedLine]:
    typed = list(enumerate(composed(text).split("\n"), first_line))
    for number, line in typed:
        with on_line(number):
            check_length(line)
    lines = _classified(typed, hash_is_turn=False)
    if all(line.kind is not LineKind.MOVE for line in lines):  # else `#12 ...` is a move struck out
        numbered = [
            line for line in _classified(typed, hash_is_turn=True) if line.kind is LineKind.MOVE
        ]
        lines = sorted({line.number: line for line in (*lines, *numbered)}.values())
    return lines


def _classified(typed: list[tuple[int, str]], *, hash_is_turn: bool) -> list[TypedLine]:
    lines, moves = [], 0
    for number, line in typed:
        kept = tidied(line, hash_is_turn=hash_is_turn)
        if kept and not re.fullmatch(FENCE, kept):
            lines.append(TypedLine(number, kept, kind_of(kept)))
            moves += lines[-1].kind is LineKind.MOVE
            if moves > MAX_MOVES:
                raise too_many_moves()
    return lines


@contextmanager
def on_line(number: int | None) -> Iterator[None]:
    try:
        yield
    except HanabiLogsError as error:
        error.reason = f"line {number}: {error.reason}" if number else error.reason
        raise


def _read_headers(
    lines: list[TypedLine], shared: Sequence[NumberedLine]
) -> tuple[Headers, list[TypedLine]]:
    """Headers may stand anywhere before the first move, and titles before all but headers."""
    headers, body, moved, has_begun = Headers(), [], False, False
    own_keys = {split_header(line.text)[0] for line in lines if line.kind is LineKind.HEADER}
    for number, header in shared:
        with on_line(number):
            headers.inherit(*split_header(composed(header)), own_keys)
    for line in lines:
        if line.kind is LineKind.HEADER:
            with on_line(line.number):
                if moved:
                    raise MalformedLogError(
                        "expected headers before the first move; a line of --- begins a new game"
                    )
                headers.read(*split_header(line.text))
        elif has_begun or not _is_title(line, headers):
            body.append(line)
            moved = moved or line.kind is LineKind.MOVE
            has_begun = has_begun or line.kind in (LineKind.HAND, LineKind.MOVE, LineKind.OTHER)
    first_move = next((line.number for line in body if line.kind is LineKind.MOVE), inf)
    opening = lines[:_MOST_OPENING_LINES]
    headers.opening_lines = [line.text for line in opening if line.number < first_move]
    headers.lists_players = bool(headers.players)
    headers.players = headers.players or _holders(body)
    return headers, body


def _is_title(line: TypedLine, headers: Headers) -> bool:
    if headers.players:  # below them, only `Place: at Bob's` and the like
        key = split_header(line.text)[0]
        names = [name.casefold() for name in headers.players]
        if not key or key == "stopped" or any(name[:3] in key for name in names):
            return False
    return line.kind in (LineKind.OTHER, LineKind.MOVE) and may_be_title(line.text)


def _holders(body: list[TypedLine]) -> tuple[str, ...]:
    """Without a list of players, the opening hands give the seats."""
    seats: dict[str, None] = {}  # a hand may be written twice
    stopped_at = TypedLine(0, "", LineKind.OTHER)
    for line in body:
        if line.kind in (LineKind.MOVE, LineKind.OTHER):
            stopped_at = line
            break
        if hand := line.kind is LineKind.HAND and split_hand(line.text):
            seats[unquoted(hand[0])] = None
    if len(seats) < min(STANDARD_HAND_SIZE):
        with on_line(stopped_at.number):
            error = Cursor(stopped_at.text).expected(
                "'Players: Alice, Bob', or each player's hand, as in 'Alice holds r1 g4 ? b2 y5'"
            )
            error.reason += advice_on(stopped_at.text)
            raise error
    return tuple(seats)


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


def _read_body(headers: Headers, body: list[TypedLine], suit_names: tuple[str, ...]) -> Game:
    scribe = _scribe(headers, suit_names)
    line_of_turn: dict[int | None, int] = {}
    for line in body:
        line_of_turn[scribe.transcript.next_turn] = line.number
        with on_line(line.number):
            scribe.read(line)
    try:
        game = scribe.finish()
    except HanabiLogsError as error:
        if isinstance(error, UnsaidTouchError):
            error.reason += "; add them, as in 'slots 1 3'"
        with on_line(line_of_turn.get(error.turn)):
            raise
    if not headers.lists_players:
        game = replace(game, warnings=(*game.warnings, *_doubtful_seats(game)))
    return replace(
        game,
        played_at=headers.played_at,
        source_id=headers.source_id,
        seed=headers.seed,
        clock=headers.clock,
    )


def _doubtful_seats(game: Game) -> Iterator[str]:
    """No list of words holds every label, so one that only ever held cards is pointed out."""
    seats, first = len(game.players), game.rules.starting_player
    movers = {(first + turn) % seats for turn in range(game.turns)}
    involved = movers | {move.target for move in game.moves if move.is_clue}
    for seat, name in enumerate(game.players):
        if seat not in involved and len(movers) > 1:
            yield (
                f"{quoted(name)} was taken for a player, but never moves or gets a clue; "
                "a 'Players:' line says who plays, and 'Deck:' lists the undrawn cards"
            )


def _scribe(headers: Headers, suit_names: tuple[str, ...]) -> Scribe:
    game = blank_game(headers.players, headers.table_rules, suit_names)
    transcript = Transcript(game, newest_first=headers.newest_first)
    scribe = Scribe(transcript)
    _choose_first(scribe, headers)
    return scribe


def _choose_first(scribe: Scribe, headers: Headers) -> None:
    players, lines = headers.players, headers.opening_lines
    seat = stated_first(lines, players)
    if headers.first is not None:
        seat = scribe.words.player(Cursor(headers.first))
    scribe.first_is_known = seat is not None
    scribe.doubt_on_first = next((line for line in lines if may_state_first(line, players)), None)
    if seat is None and headers.usual_first is not None:
        seat = scribe.words.take_player(Cursor(headers.usual_first))
    if seat is not None:
        scribe.transcript.start_with(seat)
