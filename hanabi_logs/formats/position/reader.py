"""From typed text to a position."""

import re
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from hanabi_logs.formats.notation.cursor import Cursor, unquoted
from hanabi_logs.formats.notation.headers import Headers, advice_on, split_header
from hanabi_logs.formats.notation.lines import (
    SCORE,
    LineKind,
    TypedLine,
    kind_of,
    may_be_title,
    split_hand,
)
from hanabi_logs.formats.notation.position_lines import (
    KNOWS,
    QUESTION,
    TO_MOVE,
    Label,
    is_position,
    parts_of,
)
from hanabi_logs.formats.notation.reader import lines_of, on_line, with_either_fifth_suit
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.notation.words import HOLDS
from hanabi_logs.formats.pieces import Format, Piece, not_utf8
from hanabi_logs.formats.position import values
from hanabi_logs.formats.position.model import Held, TypedPosition
from hanabi_logs.formats.scanning import scan
from hanabi_logs.formats.transcript import blank_game
from hanabi_logs.rules import HanabiLogsError, MalformedLogError
from hanabi_logs.rules.options import MIN_PLAYERS

MAX_POSITION_LINES = 200
_BEFORE_THE_CARDS = re.compile(rf":|\s(?:{HOLDS})\b", re.IGNORECASE)
_UNSEEN = re.compile(r"(?<!\w)(?:xx?|_+|unknown|hidden)(?!\w)", re.IGNORECASE)
_MARKED_AS_MOVER = re.compile(rf"\s*\((?:{TO_MOVE})\)", re.IGNORECASE)
_LINES_EXPECTED = "Stacks, Discards, Clues, Strikes, Cards left, First, a hand or 'knows'"


def position_in(path: Path) -> TypedPosition | None:
    """The position that a file holds; None if it holds something else."""
    pieces = [*islice(scan(path), 2)]
    piece = pieces[0] if pieces else None
    if not isinstance(piece, Piece) or piece.format is not Format.NOTATION:
        return None
    try:
        text = piece.data.decode()
        if not is_position(lines_of(text, piece.first_line)):
            return None
        if len(pieces) > 1:
            raise MalformedLogError("it holds more than one position; give each a file")
        return parse_position(text, first_line=piece.first_line)
    except UnicodeError:
        raise not_utf8().at(source=piece.source) from None
    except HanabiLogsError as error:
        raise error.at(source=piece.source) from None


def parse_position(text: str, *, first_line: int = 1) -> TypedPosition:
    """An error's reason begins with its line. Whether the cards can lie so is not checked here."""
    lines = lines_of(text, first_line)
    if len(lines) > MAX_POSITION_LINES:
        raise MalformedLogError(f"a position has at most {MAX_POSITION_LINES} lines")
    if not is_position(lines):
        raise MalformedLogError("a position has a 'Stacks:' line above the hands, and no moves")
    sheet = _Sheet()
    for line in lines:
        with on_line(line.number):
            sheet.sort(line)
    sheet.find_table()
    return with_either_fifth_suit(partial(_position, sheet), sheet.headers, lines)


class _Sheet:
    """The lines by what they tell, before the players and the suits are known."""

    def __init__(self) -> None:
        self.headers = Headers()
        self.parts: dict[Label, tuple[int, str]] = {}  # the line's number, and the value
        self.hands: list[tuple[int, str, str]] = []  # with the holder
        self.knows: list[tuple[int, str, str]] = []
        self.score: tuple[int, int] | None = None

    def sort(self, line: TypedLine) -> None:
        number, text = line.number, line.text
        if parts := parts_of(text):
            for part, value in parts:
                self._add(part, number, value)
        elif line.kind is LineKind.HEADER:
            self.headers.read(*split_header(text))
        elif QUESTION.match(text) and line.kind is not LineKind.HAND:
            return
        elif knows := KNOWS.match(text):
            self.knows.append((number, knows["name"], knows["told"]))
        elif hand := _hand_in(text):
            self.hands.append((number, *hand))
            if _MARKED_AS_MOVER.search(text):
                self._add(Label.FIRST, number, hand[0])
        elif score := line.kind is LineKind.SCORE and SCORE.match(text):
            self.score = number, int(score["score"])
        elif line.kind is not LineKind.HEADING and not self._is_title(text):
            error = Cursor(text).expected(_LINES_EXPECTED)
            error.reason += advice_on(text)
            raise error

    def _add(self, part: Label, number: int, value: str) -> None:
        if part is Label.DECK and values.is_a_number(value):
            part = Label.CARDS_LEFT
        if self.parts.setdefault(part, (number, value))[1] != value:
            raise MalformedLogError(f"line {self.parts[part][0]} has given '{part}' already")

    def _is_title(self, text: str) -> bool:
        is_a_setting = re.search(r":\s*\d+\s*$", text)
        return not (self.parts or self.hands or is_a_setting) and may_be_title(text)

    def find_table(self) -> None:
        """Settle the players, and whether `Clue tokens:` gives those in hand or all there are."""
        headers = self.headers
        holders = {unquoted(name).casefold(): unquoted(name) for _, name, _ in self.hands}
        headers.players = headers.players or tuple(holders.values())
        if len(headers.players) < MIN_PLAYERS:
            raise MalformedLogError(
                "expected each player's hand, as in 'Alice holds r1 g4 b2 y5 p1', "
                "with ? for each card that is not known"
            )
        if tokens := self.parts.pop(Label.TOKENS, None):
            if Label.CLUES in self.parts:
                with on_line(tokens[0]):
                    headers.read("cluetokens", tokens[1])
            self.parts.setdefault(Label.CLUES, tokens)


def _hand_in(text: str) -> tuple[str, str] | None:
    text = _MARKED_AS_MOVER.sub("", text)
    label = _BEFORE_THE_CARDS.search(text)
    if label:
        text = text[: label.end()] + _UNSEEN.sub("?", text[label.end() :])
    return split_hand(text) if kind_of(text) is LineKind.HAND else None


def _position(sheet: _Sheet, suit_names: tuple[str, ...]) -> TypedPosition:
    players, rules = sheet.headers.players, sheet.headers.table_rules
    words = Vocabulary(players, blank_game(players, rules, suit_names).variant)

    def read(part: Label, default: Any, reader: Any, *arguments: object) -> Any:
        if part not in sheet.parts:
            return default
        number, text = sheet.parts[part]
        with on_line(number):
            return reader(text, *arguments)

    stacks = read(Label.STACKS, (), values.read_stacks, words)
    hands = _hands(sheet, words, rules.hand_size(len(players)))
    deck = tuple(read(Label.DECK, (), values.read_cards, words))
    lives_left = read(Label.LIVES_LEFT, rules.lives, values.read_count)
    mover = read(Label.FIRST, _likely_mover(hands), lambda name: words.player(Cursor(name)))
    score = sum(map(len, stacks)) + words.variant.score_offset
    if sheet.score and sheet.score[1] != score:
        with on_line(sheet.score[0]):
            raise MalformedLogError(f"the stacks make a score of {score}, not {sheet.score[1]}")
    return TypedPosition(
        players=players,
        rules=replace(rules, starting_player=mover),
        suit_names=suit_names,
        stacks=stacks,
        discards=tuple(read(Label.DISCARDS, (), values.read_discards, words)),
        clues=read(Label.CLUES, rules.clue_tokens, values.read_number),
        strikes=read(Label.STRIKES, rules.lives - lives_left, values.read_count),
        cards_left=read(Label.CARDS_LEFT, len(deck) or None, values.read_count),
        turns_left=read(Label.TURNS_LEFT, None, values.read_count),
        hands=hands,
        deck=deck,
    )


def _hands(sheet: _Sheet, words: Vocabulary, size: int) -> tuple[tuple[Held, ...], ...]:
    """A hand that is left out, or is one `?`, is unknown."""
    named: dict[int, list[Held]] = {}
    for number, name, text in sheet.hands:
        with on_line(number):
            seat, cards = words.player(Cursor(name)), values.read_cards(text, words)
            hand = [Held()] * size if cards == [None] else [*map(Held, cards)]
            if named.setdefault(seat, hand) != hand:
                raise MalformedLogError(f"{words.players[seat]}'s hand is given twice")
    hands = [named.get(seat, [Held()] * size) for seat in range(len(words.players))]
    newest_first = sheet.headers.newest_first
    for number, name, text in sheet.knows:
        with on_line(number):
            hand = hands[words.player(Cursor(name))]
            for slot, told in values.read_told(text, words, len(hand), newest_first=newest_first):
                held = hand[slot - 1]
                hand[slot - 1] = replace(held, told=(*dict.fromkeys([*held.told, *told]),))
    return tuple(tuple(hand if newest_first else hand[::-1]) for hand in hands)


def _likely_mover(hands: tuple[tuple[Held, ...], ...]) -> int:
    """The one whose cards are least known, since a position is told from the mover's seat."""
    unknown = [sum(held.card is None for held in hand) for hand in hands]
    return unknown.index(max(unknown))
