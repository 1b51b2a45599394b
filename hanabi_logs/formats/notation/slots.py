"""The ways to point at a card in a hand."""

import re

from hanabi_logs.formats.notation.cursor import Cursor
from hanabi_logs.formats.notation.words import NUMBER, ORDINAL, SLOT_WORD, WHOSE, number_of
from hanabi_logs.formats.transcript import Transcript
from hanabi_logs.rules import Identity, IdentitySet, MalformedLogError, identities_in
from hanabi_logs.wording import listed

_ENDS = r"newest|oldest|left[\s-]?most|right[\s-]?most|left|right|last|middle|chop"
_END = r"(?P<end>left|right|last|newest|oldest)"
# Not `from his left`: that depends on which way the cards face.
_FROM_AN_END = rf"(?:count(?:ing|ed)\s+)?from\s+(?:the\s+)?{_END}"
PLACE = f"{ORDINAL}|{_ENDS}"


class Hand:
    """One player's cards as they lie now."""

    def __init__(self, transcript: Transcript, seat: int) -> None:
        self.transcript, self.seat = transcript, seat
        self.owner = transcript.state.players[seat]
        self.orders = transcript.slots(seat)

    def order_in(self, slot: int) -> int:
        if not 1 <= slot <= len(self.orders):
            raise MalformedLogError(
                f"expected a slot of {self.owner}'s, 1 to {len(self.orders)}, but found {slot}"
            )
        return self.orders[slot - 1]

    def slot_of(self, order: int) -> int:
        return self.orders.index(order) + 1

    def slots_text(self, orders: list[int]) -> str:
        return listed([str(self.slot_of(order)) for order in orders], "or")

    def may_be(self, cards: IdentitySet) -> list[int]:
        return [order for order in self.orders if self.transcript.allowed(order) & cards]

    def must_be(self, cards: IdentitySet) -> list[int]:
        return [order for order in self.orders if not self.transcript.allowed(order) & ~cards]

    def take_slot(self, cursor: Cursor, *, digits: str = r"\d{1,3}(?!\d)") -> int | None:
        """The order of the card at `2`, `slot two`, `his 2nd card`, `her newest` or `chop`."""
        start = cursor.at
        cursor.take_word("from|in|on|at|off")
        cursor.take_word(WHOSE)
        cursor.take_word(rf"card\s+(?:in|on|at|from)(?:\s+(?:{WHOSE}))?")
        is_labelled = cursor.take(
            rf"(?:(?:(?:{SLOT_WORD})\W*){{1,3}}|s)(?=\d)"
        ) or cursor.take_word(SLOT_WORD)
        if place := cursor.take_word(PLACE):
            return self._order_at(place[0].lower(), cursor)
        if number := cursor.take(digits):
            return self._counted(int(number[0]), cursor.take_word(_FROM_AN_END))
        if is_labelled and (number := cursor.take(NUMBER)):
            return self._counted(number_of(number[0]), cursor.take_word(_FROM_AN_END))
        cursor.at = start
        return None

    def _order_at(self, place: str, cursor: Cursor) -> int:
        cursor.take_word("card|slot|position")
        if Cursor(place).take_word(ORDINAL):
            end = cursor.take_word(_FROM_AN_END) or cursor.take_word(rf"(?:to\s+)?{_END}")
            cursor.take_word("card|slot|position")
            return self._counted(number_of(place), end)
        if place == "chop":
            return self._chop()
        if place != "middle":
            return self._from_end(1, place)
        if len(self.orders) % 2 == 0:
            raise MalformedLogError(f"expected a slot: {len(self.orders)} cards have no middle one")
        return self.orders[len(self.orders) // 2]

    def _counted(self, steps: int, end: re.Match[str] | None) -> int:
        return self._from_end(steps, end["end"].lower() if end else "left")

    def _from_end(self, steps: int, end: str) -> int:
        order, by_age = self.order_in(steps), self.transcript.state.hands[self.seat]
        if end in ("newest", "oldest"):
            return by_age[-steps if end == "newest" else steps - 1]
        return self.orders[-steps] if end.startswith(("right", "last")) else order

    def _chop(self) -> int:
        """The oldest card that no clue has touched."""
        for order in self.transcript.state.hands[self.seat]:
            is_touched = self.transcript.is_touched(order)
            if is_touched is None:
                raise MalformedLogError(
                    f"expected a slot: {self.owner}'s chop is not known, "
                    "since an earlier clue does not say which slots it touched"
                )
            if not is_touched:
                return order
        raise MalformedLogError(f"expected a slot: {self.owner}'s cards are all clued, so no chop")

    def find(self, card: Identity, verb: str) -> int:
        """The one card that can be this."""
        variant = self.transcript.variant
        fits = self.may_be(1 << card)
        fits = [order for order in fits if self.transcript.cards[order] == card] or fits
        if not fits:
            raise MalformedLogError(f"{self.owner} holds no {variant.card_name(card)}")
        if len(fits) > 1:
            raise MalformedLogError(
                f"expected a slot, as in '{verb} {self.slot_of(fits[0])} "
                f"{variant.short_name(card)}': the {variant.card_name(card)} "
                f"could be in slot {self.slots_text(fits)}"
            )
        return fits[0]

    def only_card(self, order: int, cards: IdentitySet) -> Identity | None:
        """What the card is, given that it is one of these; None if that leaves a choice."""
        left = list(identities_in(self.transcript.allowed(order) & cards))
        return left[0] if len(left) == 1 else None
