"""The kinds of card that a variant has, told apart by the clues that touch them."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_

from hanabi_logs.rules import Identity, IdentitySet, Variant, set_of


@dataclass(frozen=True, slots=True, kw_only=True)
class CardKinds:
    """A card may be of several kinds: an omni card takes every number and every colour."""

    own_number: IdentitySet  # touched by the number that is printed on it
    other_number: IdentitySet  # touched by a number that is not
    every_number: IdentitySet  # as pink is
    no_number: IdentitySet  # as brown is
    own_color: IdentitySet  # its suit has a colour of its own, whatever else touches it
    several_colors: IdentitySet
    every_color: IdentitySet  # as rainbow is
    no_color: IdentitySet  # as white is
    look_alike: IdentitySet  # the same clues touch another identity
    special_rank: IdentitySet
    single: IdentitySet  # the deck has one copy, though its suit is not dark
    dark: IdentitySet  # its suit has one copy of each card
    dark_colors: tuple[int, ...]  # the colours that such suits own, as clue values
    has_blanket_color: bool  # the only colour touches every card, and so tells nothing

    @property
    def no_clue(self) -> IdentitySet:
        """The cards that no clue touches, as in the null suit."""
        return self.no_number & self.no_color

    @property
    def brown(self) -> IdentitySet:
        """The cards that their number does not touch, and that are clued by their colour."""
        return self._unnumbered & ~self.every_color

    @property
    def muddy(self) -> IdentitySet:
        """The cards that their number does not touch, and that every colour does."""
        return self._unnumbered & self.every_color

    @property
    def _unnumbered(self) -> IdentitySet:
        deceptive = self.other_number & ~self.own_number & ~self.every_number
        return (self.no_number | deceptive) & ~self.no_color


@lru_cache(maxsize=32)
def card_kinds_of(variant: Variant) -> CardKinds:
    faces = variant.faces
    numbers = {card: _clues_on(card, variant.rank_touch) for card in faces}
    colors = {card: _clues_on(card, variant.color_touch) for card in faces}
    alike = Counter((numbers[card], colors[card]) for card in faces)
    spared = {suit for card, (suit, _) in faces.items() if variant.copies[card] > 1}
    dark_suits = [suit for index, suit in enumerate(variant.suits) if index not in spared]
    dark = set_of(card for card, (suit, _) in faces.items() if suit not in spared)
    return CardKinds(
        own_number=set_of(card for card, (_, rank) in faces.items() if rank in numbers[card]),
        other_number=set_of(card for card, (_, rank) in faces.items() if numbers[card] - {rank}),
        every_number=_in_all(variant.rank_touch.values()),
        no_number=set_of(card for card in faces if not numbers[card]),
        own_color=set_of(card for card, (suit, _) in faces.items() if variant.suits[suit].colors),
        several_colors=set_of(card for card in faces if len(colors[card]) > 1),
        every_color=_in_all(variant.color_touch.values()),
        no_color=set_of(card for card in faces if not colors[card]),
        look_alike=set_of(card for card in faces if alike[numbers[card], colors[card]] > 1),
        special_rank=set_of(c for c, (_, rank) in faces.items() if rank == variant.special_rank),
        single=set_of(card for card in faces if variant.copies[card] == 1) & ~dark,
        dark=dark,
        dark_colors=tuple(
            value
            for value, color in enumerate(variant.clue_colors)
            if any(color in suit.colors for suit in dark_suits)
        ),
        has_blanket_color=[*variant.color_touch.values()] == [variant.all_identities],
    )


def _clues_on(card: Identity, touch_sets: dict[int, IdentitySet]) -> frozenset[int]:
    return frozenset(value for value, cards in touch_sets.items() if cards >> card & 1)


def _in_all(touch_sets: Collection[IdentitySet]) -> IdentitySet:
    """The cards that all these clues touch; none if there is only one such clue."""
    return reduce(and_, touch_sets) if len(touch_sets) > 1 else 0
