"""Plays a deal twice, the second time with its colours permuted."""

from dataclasses import replace
from functools import cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from hanabi_logs.bots.simulation import Run
from hanabi_logs.rules import (
    Game,
    Identity,
    IdentitySet,
    Move,
    MoveKind,
    UnsupportedVariantError,
    Variant,
    identities_in,
    identity_of,
    set_of,
)


class Permutation(NamedTuple):
    """A renaming of suits that leaves the game itself the same."""

    suits: tuple[int, ...]  # what each suit becomes
    cards: dict[Identity, Identity]
    colors: dict[int, int]  # by a colour clue's value

    def move(self, move: Move) -> Move:
        by_color = move.kind == MoveKind.COLOR_CLUE
        return move._replace(value=self.colors[move.value]) if by_color else move


class Twins(NamedTuple):
    """One deal, played as dealt and with its colours permuted, with the same luck."""

    game: Game
    permuted: Game
    permutation: Permutation

    @property
    def first_difference(self) -> int | None:
        """The first turn on which the moves differ by more than the colours' names."""
        pairs = zip(map(self.permutation.move, self.game.moves), self.permuted.moves, strict=False)
        return next((turn for turn, (one, other) in enumerate(pairs, 1) if one != other), None)


def play_twins(run: Run, number: int) -> Twins:
    deal, label = run.deal(number), run.label(number)
    permutation = Random(label).choice(symmetries(deal.variant))
    recolored = replace(deal, deck=bytes(permutation.cards[card] for card in deal.deck), seed=None)
    return Twins(run.team.play(deal, label), run.team.play(recolored, label), permutation)


@cache
def symmetries(variant: Variant) -> list[Permutation]:
    """Every permutation but the identity. A suit with rules of its own stays in its place."""
    _, *orders = permutations(range(len(variant.suits)))
    found = [permutation for suits in orders if (permutation := _if_symmetric(variant, suits))]
    if not found:
        raise UnsupportedVariantError(f"no two suits of {variant.name} can change places")
    return found


def _if_symmetric(variant: Variant, suits: tuple[int, ...]) -> Permutation | None:
    if any(variant.suits[old].traits != variant.suits[new].traits for old, new in enumerate(suits)):
        return None
    cards = {card: identity_of(suits[suit], rank) for card, (suit, rank) in variant.faces.items()}

    def image(members: IdentitySet) -> IdentitySet:
        return set_of(cards[card] for card in identities_in(members))

    if any(image(touch) != touch for touch in variant.rank_touch.values()):
        return None
    color_of = {touch: color for color, touch in variant.color_touch.items()}
    colors = {}
    for color, touch in variant.color_touch.items():
        if image(touch) not in color_of:
            return None
        colors[color] = color if image(touch) == touch else color_of[image(touch)]
    return Permutation(suits, cards, colors)
