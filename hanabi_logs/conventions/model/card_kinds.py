"""The kinds of card that a variant has, told apart by the clues that touch them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_, or_

from hanabi_logs.rules import IdentitySet, Variant, set_of


@dataclass(frozen=True, slots=True)
class CardKinds:
    """A card may be of several kinds: an omni card takes every number and every colour."""

    own_number: IdentitySet  # touched by the number that is printed on it
    every_number: IdentitySet  # as pink is
    no_number: IdentitySet  # as brown is
    every_color: IdentitySet  # as rainbow is
    no_color: IdentitySet  # as white is
    own_color: IdentitySet  # its suit has a colour of its own, whatever else touches it
    dark: IdentitySet  # its suit has one copy of each card
    dark_colors: tuple[int, ...]  # the colours that such suits own, as clue values

    @property
    def no_clue(self) -> IdentitySet:
        """As null is."""
        return self.no_number & self.no_color


@lru_cache(maxsize=32)
def card_kinds_of(variant: Variant) -> CardKinds:
    faces, numbers, colors = variant.faces, variant.rank_touch, variant.color_touch
    spared = {suit for card, (suit, _) in faces.items() if variant.copies[card] > 1}
    dark = [suit for index, suit in enumerate(variant.suits) if index not in spared]
    return CardKinds(
        own_number=set_of(c for c, (_, rank) in faces.items() if numbers.get(rank, 0) >> c & 1),
        every_number=_in_all(numbers.values()),
        no_number=variant.all_identities & ~reduce(or_, numbers.values(), 0),
        every_color=_in_all(colors.values()),
        no_color=variant.all_identities & ~reduce(or_, colors.values(), 0),
        own_color=set_of(card for card, (suit, _) in faces.items() if variant.suits[suit].colors),
        dark=set_of(card for card, (suit, _) in faces.items() if suit not in spared),
        dark_colors=tuple(variant.clue_colors.index(c) for suit in dark for c in suit.colors),
    )


def _in_all(touch_sets: Collection[IdentitySet]) -> IdentitySet:
    """With one clue of a kind there is no choice between clues, and so nothing special."""
    return reduce(and_, touch_sets) if len(touch_sets) > 1 else 0
