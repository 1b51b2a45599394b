"""The words for one table's players, colours and cards."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from hanabi_logs.formats.notation.cursor import LETTER, QUOTED, Cursor, unquoted
from hanabi_logs.formats.notation.remarks import is_mere_remark
from hanabi_logs.formats.notation.words import NUMBERS, ORDINAL, SLOT_WORD, WHOSE
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import (
    START,
    Identity,
    IdentitySet,
    MalformedLogError,
    MoveKind,
    Twist,
    Variant,
    identity_of,
    set_of,
)

NamedClue: TypeAlias = tuple[MoveKind, int]  # the kind and the value

_MULTICOLOR = ("multicolor", "multicolour", "multicolored", "multicoloured", "multi", "rainbow")
_SPELLINGS = (
    (*_MULTICOLOR, "multi color", "multi colour", "m"),
    ("gray", "grey"),
    ("gray pink", "grey pink"),
    ("purple", "violet"),
    ("black powder", "black", "powder", "k"),
)
_MISSING_HEADERS = {
    **dict.fromkeys((*_MULTICOLOR, "m"), "; a multicolour suit needs a 'Sixth suit:' line on top"),
    **dict.fromkeys(
        ("black", "k"), "; black cards need 'Black Powder: yes' or a 'Variant:' on top"
    ),
}
_ONESELF = ("i", "me", "my")
_FAILS = (
    r"(?:it\s+)?(?:fail(?:s|ed)?|strikes?(?:\s+\d)?|bomb(?:s|ed)?|misplay(?:s|ed)?|boom)"
    r"|los(?:es|t)\s+a\s+(?:life|fuse)|(?:it\s+)?(?:did|does)(?:n\W?t|\s+not)\s+(?:fit|work)"
)
_SUCCEEDS = r"success(?:ful(?:ly)?)?|ok|(?:it\s+)?(?:fits|works|worked)"
_EXCLAMATION = r"oops|whoops|ouch|argh|ugh|oh\s+no|damn|phew|yay|yes|lol"
IN_BRACKETS = re.compile(rf"{QUOTED}|\((?P<inside>[^()]*)\)")
_WORDS_OF_A_MOVE = (
    rf"{SLOT_WORD}|{WHOSE}|{ORDINAL}|{_FAILS}|[a-z]?\d+[a-z]?|\d's|an?|and|from|on|in|at|to|about"
    r"|by|none|nothing|deck|chop|newest|oldest|touch\w*"
)
_PARITIES = {"odd": 1, "even": 2}


class UnknownColorError(MalformedLogError):
    """A word stands where a colour should, and this table has no such colour."""

    def __init__(self, reason: str, word: str = "") -> None:
        super().__init__(reason)
        self.word = word.lower()


class Vocabulary:
    """Each `take_` method passes over what it reads, and leaves the cursor alone otherwise."""

    def __init__(self, players: tuple[str, ...], variant: Variant) -> None:
        self.players, self.variant = players, variant
        names = [suit.name for suit in variant.suits]
        letters = dict(zip(names, variant.suit_letters, strict=True))
        self._suits = _spellings(names, letters)
        self._colors = _spellings(variant.clue_colors, letters)
        self._any_suit, self._any_color = _any_of(self._suits), _any_of(self._colors)
        self._any_name = _any_of(name for name in players if name.strip())

    def take_player(self, cursor: Cursor, *, shortened: bool = True) -> int | None:
        """By name, by its beginning, or by position as in `@2`."""
        start = cursor.at
        if position := cursor.take(rf"@([1-{len(self.players)}])"):
            return int(position[1]) - 1
        word = cursor.take(rf"{QUOTED}|(?:{self._any_name})(?!\w)|\w+")
        seats = self._seats(unquoted(word[0]), shortened) if word else []
        if word and len(seats) > 1:
            choices = " or ".join(f"@{seat + 1} ({self.players[seat]})" for seat in seats)
            raise MalformedLogError(f"{quoted(word[0])} fits several players; write {choices}")
        if not seats:
            cursor.at = start
        return seats[0] if seats else None

    def player(self, cursor: Cursor) -> int:
        seat = self.take_player(cursor)
        if seat is None:
            raise cursor.expected(f"a player ({', '.join(self.players)})")
        return seat

    def take_card(self, cursor: Cursor, *, spaced: bool = False) -> Identity | None:
        """`g4`, `green 4` or `4g`; and, where no slot can be meant, the `spaced` `4 green`."""
        rank = rf"(?P<rank>\d|(?:start|s|{'|'.join(NUMBERS)})(?!{LETTER}))"
        suit = rf"(?P<suit>{self._any_suit})"
        rank_first = rf"{rank}[\s-]*{suit}(?!{LETTER})" if spaced else rf"{rank}{suit}(?!\w)"
        card = cursor.take(rf"{suit}[\s-]*{rank}(?!\d)") or cursor.take(rank_first)
        if not card:
            return None
        word = _key(card["rank"])
        number = int(word) if word.isdigit() else NUMBERS.get(word, START)
        if number not in self.variant.ranks:
            raise MalformedLogError(f"{self.variant.name} has no card {quoted(card[0])}")
        return identity_of(self._suits[_key(card["suit"])], number)

    def card_or_unseen(self, cursor: Cursor) -> Identity | None:
        """A card, or None for `?`."""
        if cursor.take(r"\?"):
            return None
        card = self.take_card(cursor, spaced=True)
        if card is None and cursor.take_word("an?|the|and"):
            card = self.take_card(cursor, spaced=True)
        if card is None:
            raise self.no_card(cursor, "? or a card")
        return card

    def take_suit(self, cursor: Cursor) -> IdentitySet | None:
        """The cards of a suit that is named without a rank."""
        word = cursor.take(rf"(?:{self._any_suit})(?![\w-])")
        if not word:
            return None
        return set_of(identity_of(self._suits[_key(word[0])], rank) for rank in self.variant.ranks)

    def of_rank(self, rank: int) -> IdentitySet:
        suits = range(len(self.variant.suits)) if rank in self.variant.ranks else ()
        return set_of(identity_of(suit, rank) for suit in suits)

    def take_outcome(self, cursor: Cursor) -> bool | None:
        """Whether a play is said to have failed, if the line says."""
        lead_in = rf"(?:(?:and|but|a|our|another|{_EXCLAMATION}|(?:{ORDINAL})(?=\s+strike))\W+)*"
        outcome = cursor.take_word(
            rf"{lead_in}(?:(?P<fails>{_FAILS})|{_SUCCEEDS})(?:\W+(?:{_EXCLAMATION}))?"
        )
        return bool(outcome["fails"]) if outcome else None

    def without_remarks(self, line: str) -> str:
        """Brackets stay if their words can be part of a move, or may change what it means."""
        if "(" not in line:
            return line
        move = IN_BRACKETS.sub(" ", line)
        return IN_BRACKETS.sub(
            lambda found: " " if self._is_remark(found["inside"], move) else found[0], line
        )

    def names_another_receiver(self, clue: str) -> bool:
        """As in `Bob red (sorry, Cathy)` or `Bob red - to Cathy`."""
        lead_in = r"(?:(?:to|not|no|sorry|oops|or|it\s+was)\W+)+"
        pattern = rf"\w\s*[(.\u2013\u2014-]\s*{lead_in}(?:{self._any_name})\W*(?:\)|$)"
        return bool(re.search(pattern, clue, re.IGNORECASE))

    def _is_remark(self, inside: str | None, move: str) -> bool:
        if inside is None:  # a quotation
            return False
        colors = f"{self._any_suit}|{self._any_color}"
        known = rf"{_WORDS_OF_A_MOVE}|{self._any_name}|(?:{colors})\d?|{'|'.join(NUMBERS)}"
        cursor = Cursor(inside)
        while cursor.take(rf"\?|&|(?:{known})s?(?!\w)"):
            pass
        return not cursor.is_done and is_mere_remark(inside, move)

    def no_card(self, cursor: Cursor, what: str) -> MalformedLogError:
        suits = zip(self.variant.suit_letters, self.variant.suits, strict=True)
        listed = ", ".join(f"{letter} {suit.name.lower()}" for letter, suit in suits)
        example = self.variant.short_name(self.variant.deck[0])
        error = _unknown_color(cursor, f"{what} such as {example} ({listed})")
        if error.word not in self._suits:
            error.reason += _MISSING_HEADERS.get(error.word, "")
        return error

    def take_clue(self, cursor: Cursor) -> NamedClue | None:
        parities = _PARITIES if Twist.ODDS_AND_EVENS in self.variant.twists else {}
        words = NUMBERS | parities
        if rank := cursor.take(rf"(\d|{'|'.join(words)})(?:['\u2019]?s)?(?!\w)"):
            word = rank[1].lower()
            return MoveKind.RANK_CLUE, int(word) if word.isdigit() else words[_key(word)]
        ahead = Cursor(cursor.rest)
        if (name := ahead.take(QUOTED)) and _key(unquoted(name[0])) in self._colors:
            cursor.take(QUOTED)
            return MoveKind.COLOR_CLUE, self._colors[_key(unquoted(name[0]))]
        if color := cursor.take_word(rf"({self._any_color})s?"):
            return MoveKind.COLOR_CLUE, self._colors[_key(color[1])]
        return None

    def no_clue(self, cursor: Cursor) -> MalformedLogError:
        colors = [color.lower() for color in self.variant.clue_colors]
        return _unknown_color(
            cursor, f"a clue ({', '.join([*colors, *map(str, self.variant.clue_ranks)])})"
        )

    def _seats(self, word: str, shortened: bool) -> list[int]:
        """The seats that fit best: exactly, but for case and accents, or by their beginning."""
        names, key = list(enumerate(self.players)), _key(word)
        return (
            [seat for seat, name in names if name == word]
            or [seat for seat, name in names if _key(name) == key]
            or [seat for seat, name in names if key in _ONESELF and _key(name) in _ONESELF]
            or [seat for seat, name in names if shortened and key and _key(name).startswith(key)]
        )


def _unknown_color(cursor: Cursor, what: str) -> UnknownColorError:
    word = re.match(rf"(?:\d[\s-]*)?({LETTER}*)", cursor.text[cursor.word_start :])
    return UnknownColorError(cursor.expected(what).reason, word[1] if word else "")


def _spellings(names: Sequence[str], letters: dict[str, str]) -> dict[str, int]:
    """Every way to write each name, to its index. The surer kinds of spelling come last and win."""
    keys = [_key(name) for name in names]
    beginnings = {key[:length] for key in keys for length in range(1, len(key))}
    table = {
        beginning: fits[0]
        for beginning in sorted(beginnings)
        if len(fits := [i for i, key in enumerate(keys) if key.startswith(beginning)]) == 1
        and not beginning.endswith(" ")
    }
    for index, key in enumerate(keys):
        table |= {word: index for group in _SPELLINGS if key in group for word in group}
    table |= {letters[name]: index for index, name in enumerate(names) if name in letters}
    return table | {key: index for index, key in enumerate(keys)}


def _any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words, longest first, however their spaces are typed."""
    longest_first = sorted(words, key=len, reverse=True)
    patterns = (r"[\s-]+".join(map(re.escape, word.split())) for word in longest_first)
    return "|".join(patterns) or "(?!)"


def _key(text: str) -> str:
    """What stays of a word without its case, accents and spacing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(plain.replace("-", " ").replace("\u0131", "i").split())
