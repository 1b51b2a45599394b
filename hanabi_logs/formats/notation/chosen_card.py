"""Which card a play or a discard is about."""

import re
from typing import NamedTuple

from hanabi_logs.formats.notation.cursor import Cursor
from hanabi_logs.formats.notation.slots import Hand
from hanabi_logs.formats.notation.vocabulary import Vocabulary
from hanabi_logs.formats.notation.words import ARROW, DRAWS, NUMBER, WHOSE, number_of
from hanabi_logs.rules import Identity, IdentitySet, MalformedLogError


class ChosenCard(NamedTuple):
    order: int
    card: Identity | None = None  # if the line names it
    doubt: str | None = None  # for a warning


def read_choice(cursor: Cursor, hand: Hand, words: Vocabulary, verb: str) -> ChosenCard:
    """By slot, by name, by both in either order, or by its rank or colour alone."""
    card = words.take_card(cursor)  # first, since in `a 1` the letter may be a suit's
    has_article = card is None and cursor.take_word(f"an?|{WHOSE}")
    if has_article:
        cursor.take(r"card\s*(?=[:(,])")
        card = words.take_card(cursor)
    if card is not None and is_arrow_to_a_card(cursor, words):
        return ChosenCard(hand.find(card, verb), card)
    if cursor.take_word(r"(?:from\s+)?(?:the\s+)?deck"):
        transcript = hand.transcript
        order = len(transcript.cards) - max(transcript.state.deck_size, 1)
        return ChosenCard(order, _named_after(cursor, words) if card is None else card)
    if card is None and (partly := _by_half_a_name(cursor, hand, words, verb, bool(has_article))):
        return partly
    if (found := hand.take_slot(cursor)) is not None:
        return ChosenCard(found, _named_after(cursor, words) if card is None else card)
    if card is None:
        raise words.no_card(cursor, "a slot, or a card")
    return ChosenCard(hand.find(card, verb), card)


def is_arrow_to_a_card(cursor: Cursor, words: Vocabulary) -> bool:
    """Once the card that was moved has been named, `-> g2` is the draw."""
    arrow = re.match(rf"\)?{ARROW}", cursor.rest)
    ahead = Cursor(cursor.rest[arrow.end() :] if arrow else "")
    return bool(ahead.take(r"\?")) or words.take_card(ahead, spaced=True) is not None


def _named_after(cursor: Cursor, words: Vocabulary) -> Identity | None:
    """The name that may follow a slot."""
    cursor.take_word("card")
    cursor.take(r"=|(?:which\s+|it\s+)?(?:is|was)\b|it['\u2019]s\b")
    ahead = Cursor(cursor.rest)
    if ahead.take_word(DRAWS) or words.take_outcome(ahead) is not None:
        return None
    if cursor.has_only_an_aside and words.take_card(ahead) is None:
        return None
    return words.card_or_unseen(cursor)


def _by_half_a_name(
    cursor: Cursor, hand: Hand, words: Vocabulary, verb: str, has_article: bool
) -> ChosenCard | None:
    """`4 yellow`, `a 4` or `her yellow card`."""
    start = cursor.at
    number = cursor.take(rf"(?:{NUMBER})(?!\w)")
    is_a_whole_name = words.take_card(Cursor(cursor.rest), spaced=not number) is not None
    suit = None if is_a_whole_name else words.take_suit(cursor)
    if number and suit:
        return _slot_or_rank(hand, words, number_of(number[0]), suit, has_article)
    if suit and (cursor.take_word("card") or not re.match(r"\W*\d", cursor.rest)):
        return _the_only(hand, suit, f"{verb} {cursor.text[start : cursor.at].strip()}", None)
    if number and has_article and not is_a_whole_name:
        rank = number_of(number[0])
        return _the_only(hand, words.of_rank(rank), f"{verb} a {rank}", rank)
    cursor.at = start
    return None


def _slot_or_rank(
    hand: Hand, words: Vocabulary, number: int, suit: IdentitySet, has_article: bool
) -> ChosenCard:
    """`4 yellow` is the yellow 4, or a yellow card in slot 4. The hand mostly allows only one."""
    named = suit & words.of_rank(number)
    by_name = hand.must_be(named) or hand.may_be(named) if named else []
    by_slot = [o for o in hand.may_be(suit) if hand.slot_of(o) == number and not has_article]
    readings = sorted({*by_name, *by_slot}, key=hand.slot_of)
    card = named.bit_length() - 1
    name = hand.transcript.variant.card_name(card) if named else f"{number} of that suit"
    if not readings:
        raise MalformedLogError(f"{hand.owner} holds no {name}, nor that colour in slot {number}")
    if len(readings) > 1:
        other = f", or the card in slot {number}" if by_slot else ""
        raise MalformedLogError(
            f"this may mean the {name}, in slot {hand.slots_text(by_name)}{other}; "
            f"write the slot and then the card, as in '{hand.slot_of(by_name[0])} "
            f"{hand.transcript.variant.short_name(card)}'"
        )
    return ChosenCard(readings[0], hand.only_card(readings[0], suit))


def _the_only(hand: Hand, cards: IdentitySet, said: str, rank: int | None) -> ChosenCard:
    fits = hand.may_be(cards)
    if not fits:
        raise MalformedLogError(f"{hand.owner} holds no card that fits '{said}'")
    if len(fits) == 1:
        return ChosenCard(fits[0], hand.only_card(fits[0], cards))
    doubt = f"'{said}' fits {hand.owner}'s slot {hand.slots_text(fits)}"
    # Where the number is right as a slot too, that card is the one that both meanings allow.
    if both := [order for order in fits if hand.slot_of(order) == rank]:
        return ChosenCard(
            both[0], hand.only_card(both[0], cards), f"{doubt}; slot {rank} was taken"
        )
    raise MalformedLogError(f"expected a slot: {doubt}")
