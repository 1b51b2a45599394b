"""What follows the label on a line of a position: a number, cards, stacks, or what is known."""

import re
from collections.abc import Iterator

from hanabi_logs.engine.words import clue_name
from hanabi_logs.formats.notation.cursor import Cursor
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.notation.words import NUMBERS, ORDINAL, SLOT_WORD, WHOSE, number_of
from hanabi_logs.formats.position.model import NOT, cards_by_word
from hanabi_logs.rules import Identity, MalformedLogError, Move, Variant, identities_in
from hanabi_logs.wording import listed

_NOTHING = r"none|no|nothing|empty|zero"
_NUMBER_WORDS = NUMBERS | {"six": 6, "seven": 7, "eight": 8}
_TIMES = "[x\u00d7]"
_NO_CARD_YET = r"\s*[:=]?\s*(?:0(?!\d)|none|empty|[\u2013-](?!\s*\d)|_)"
_FILLER = r"is|are|it['\u2019]?s|it|to\s+be|as|an?|and|but|was|were|clued|that|they"
_ANOTHER_SLOT = (
    rf"(?:and\s+)?(?=(?:(?:{WHOSE})\s+)?(?:(?:{SLOT_WORD})\W*\d|{ORDINAL}|newest|oldest)"
    r"|\d\s*(?:[:=]|is\b))"
)


def read_number(text: str) -> float:
    """`2`, `two`, `none`, `2/8`, `2 of 8`, `2.5` or `12 cards`."""
    cursor = Cursor(text)
    if cursor.take_word(_NOTHING):
        number = 0.0
    elif word := cursor.take_word(f"(?a:{'|'.join(_NUMBER_WORDS)})"):
        number = _NUMBER_WORDS[word[0].lower()]
    elif not re.match(r"\s*-\d", text) and (digits := cursor.take(r"\d{1,3}(?:[.,][05])?(?!\d)")):
        number = float(digits[0].replace(",", "."))
    else:
        raise MalformedLogError(Cursor(text.replace("-", "\u2212")).expected("a number").reason)
    if re.match(r"\s*(?:/|(?:out\s+)?of\b)", cursor.rest, re.IGNORECASE):
        cursor.take(r"(?:(?:out\s+)?of\s*)?\d+")
    cursor.take_word(r"cards?|tokens?|clues?|strikes?")
    cursor.take_word("left|remaining")
    cursor.finish()
    return number


def read_count(text: str) -> int:
    number = read_number(text)
    if number % 1:
        raise Cursor(text).expected("a whole number")
    return int(number)


def is_a_number(text: str) -> bool:
    return bool(re.fullmatch(rf"\W*(?:\d+|{_NOTHING})(?:\s+cards?)?(?:\s+left)?\W*", text, re.I))


def read_cards(text: str, words: Vocabulary) -> list[Identity | None]:
    """None stands for `?`."""
    cursor, cards = Cursor(words.without_remarks(text)), []
    while not cursor.is_done:
        cards.append(words.card_or_unseen(cursor))
    return cards


def read_discards(text: str, words: Vocabulary) -> list[Identity]:
    """Copies may be counted, as in `r1 x2` and `2x r1`."""
    cursor, cards = Cursor(text), []
    cursor.take_word(rf"{_NOTHING}|0(?=\W*$)")
    while not cursor.is_done:
        before = cursor.take(rf"([1-9])\s*{_TIMES}")
        card = words.card_or_unseen(cursor)
        after = None if before else cursor.take(rf"{_TIMES}\s*([1-9])(?!\w)")
        times = before or after
        cards += [] if card is None else [card] * int(times[1] if times else 1)
    return cards


def read_stacks(text: str, words: Vocabulary) -> tuple[tuple[Identity, ...], ...]:
    """By each stack's top card or all its cards, or else by one rank for each suit in turn."""
    variant = words.variant
    listed_by_suit: list[list[Identity]] = [[] for _ in variant.suits]
    for card in _stack_cards(text, words):
        listed_by_suit[variant.faces[card][0]].append(card)
    return tuple(_stack(variant, suit, cards) for suit, cards in enumerate(listed_by_suit))


def _stack_cards(text: str, words: Vocabulary) -> Iterator[Identity]:
    letters = words.variant.suit_letters
    if re.fullmatch(rf"(?:\W*\d){{{len(letters)}}}\W*", text):
        text = " ".join(map("".join, zip(letters, re.findall(r"\d", text), strict=True)))
    cursor = Cursor(re.sub(r"\s*[:=]\s*", " ", text))
    cursor.take_word(rf"(?:all\s+)?(?:{_NOTHING})|0(?=\W*$)")
    while not cursor.is_done:
        empty = re.match(rf"([^\W\d_]+){_NO_CARD_YET}", cursor.text[cursor.word_start :], re.I)
        if empty and words.take_suit(Cursor(empty[1])):
            cursor.at = cursor.word_start + empty.end()
        elif (card := words.take_card(cursor, spaced=True)) is not None:
            yield card
        elif not cursor.take_word("and"):
            raise words.no_card(cursor, "a stack's top card,")


def _stack(variant: Variant, suit: int, cards: list[Identity]) -> tuple[Identity, ...]:
    if not cards:
        return ()
    ways = {
        route[:height]
        for route in variant.routes[suit]
        for height in range(1, len(route) + 1)
        if [*route[:height][-len(cards) :]] == cards
    }
    from_the_bottom = tuple(cards) in ways
    if len(ways) == 1 or from_the_bottom:
        return tuple(cards) if from_the_bottom else ways.pop()
    names = listed([variant.short_name(card) for card in cards])
    if ways:
        raise MalformedLogError(f"{names} may top several stacks; list it from its bottom card")
    name = variant.suits[suit].name.lower()
    raise MalformedLogError(f"there is one {name} stack, so give its top card alone, not {names}")


def read_told(
    text: str, words: Vocabulary, size: int, *, newest_first: bool
) -> Iterator[tuple[int, list[str]]]:
    """Each slot that follows `knows`, with what it was told: `1: purple 4`, `slots 2, 3 are 5s`."""
    cursor = Cursor(words.without_remarks(text))
    if cursor.take_word(_NOTHING):
        return cursor.finish()
    cursor.take_word("that|about|of")
    while True:
        slots = _slots(cursor, size, newest_first=newest_first)
        told = list(_facts(cursor, words))
        yield from ((slot, told) for slot in slots)
        if cursor.is_done:
            return None


def _slots(cursor: Cursor, size: int, *, newest_first: bool) -> list[int]:
    cursor.take_word(WHOSE)
    cursor.take_word(SLOT_WORD)
    if several := cursor.take(r"\d(?:(?:[\s,&]|and\b)+\d)+(?=\s*(?:[:=]|are\b))"):
        slots = [int(digit) for digit in re.findall(r"\d", several[0])]
    elif end := cursor.take_word("(newest)|oldest"):
        slots = [1 if bool(end[1]) == newest_first else size]
    elif slot := cursor.take_word(ORDINAL) or cursor.take(r"\d(?![\w]|\s*[\u2013-]\s*\d\s*:)"):
        slots = [number_of(slot[0])]
    else:
        raise cursor.expected("a slot and what is known of it, as in 'knows 1: purple 4'")
    cursor.take_word("card|slot")
    if wrong := [slot for slot in slots if not 1 <= slot <= size]:
        raise MalformedLogError(f"expected a slot from 1 to {size}, but found {wrong[0]}")
    cursor.take("=")
    return slots


def _facts(cursor: Cursor, words: Vocabulary) -> Iterator[str]:
    """`not` holds up to the next comma, so `not red or blue` denies both."""
    denial, is_first = "", True
    while is_first or not (cursor.is_done or cursor.take(_ANOTHER_SLOT)):
        if re.match(r"\s*(?:[,;]|but\b|and\b)", cursor.rest, re.IGNORECASE):
            denial = ""
        if cursor.take_word(r"not|no|neither|isn['\u2019]?t") or (
            denial and cursor.take_word("n?or")
        ):
            denial = NOT
        elif found := _take_fact(cursor, words):
            if denial and len(found) > 1:
                raise MalformedLogError("a clue rules out a colour or a rank, not one card")
            yield from (denial + word for word in found)
            is_first = False
        elif not cursor.take_word(_FILLER):
            raise words.no_clue(cursor)


def _take_fact(cursor: Cursor, words: Vocabulary) -> list[str]:
    """A colour, a rank, or a card's name, which is both."""
    cursor.take(r"an?\s+(?=\w)")  # an article, and no suit's letter
    variant, start = words.variant, cursor.at
    if (card := words.take_card(cursor)) is not None:
        suit, rank = variant.faces[card]
        found = [variant.suits[suit].name.lower(), str(rank)]
    elif clue := words.take_clue(cursor):
        name = clue_name(variant, Move(clue[0], 0, clue[1]))
        is_digit = cursor.text[start : cursor.at].strip(" :,;").isdecimal()
        found = [str(clue[1]) if is_digit else name]
    elif suit_cards := words.take_suit(cursor):
        found = [variant.suits[variant.faces[next(identities_in(suit_cards))][0]].name.lower()]
    else:
        return []
    if unknown := [word for word in found if word not in cards_by_word(variant)]:
        raise MalformedLogError(f"no clue in {variant.name} says {unknown[0]}")
    return found
