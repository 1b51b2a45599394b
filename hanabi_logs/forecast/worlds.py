"""Decks drawn at random, in which each hidden card is as likely as its weights say."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine import Board
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import Deck
from hanabi_logs.rules import IdentitySet
from hanabi_logs.rules.cards import MAX_IDENTITIES

Weights = NDArray[np.float64]  # by identity

_SWAPS_PER_CARD = 6  # between one world and the next
_WARM_UP = 8  # worlds that are thrown away, as they still resemble the first deck


class Worlds(NamedTuple):
    """The same worlds serve every move that is compared, so that luck cancels out."""

    decks: NDArray[np.int8]  # [world, order] -> identity
    luck: NDArray[np.float64]  # [world, turn]

    @classmethod
    def of(cls, board: Board, decks: NDArray[np.int8], rng: np.random.Generator) -> "Worlds":
        # Each card that leaves a hand takes a turn, and may win a token that takes another.
        cards = board.deck_size + sum(map(len, board.hands))
        return cls(decks, rng.random((len(decks), 2 * cards + board.rules.clue_tokens)))


def weights_of(members: IdentitySet, inside: float = 1, outside: float = 0) -> Weights:
    return np.where(members >> np.arange(MAX_IDENTITIES) & 1, float(inside), float(outside))


def draw_worlds(
    board: Board, deck: Deck, held: dict[int, Weights], count: int, rng: np.random.Generator
) -> Worlds:
    """The cards of `held` and the undrawn ones change places. `deck` is any deal that fits."""
    first_undrawn = len(deck) - board.deck_size
    deck = np.concatenate([deck[:first_undrawn], np.sort(deck[first_undrawn:])])
    decks = np.tile(deck, (count + _WARM_UP * bool(held), 1))
    if held:
        hidden = np.array([*held, *range(first_undrawn, len(deck))])
        draws = rng.random((len(decks), _SWAPS_PER_CARD * len(held), 2))
        _swap_cards(deck, hidden, np.array([*held.values()]), draws, decks)
    decks = decks[-count:]
    rng.permuted(decks[:, first_undrawn:], axis=1, out=decks[:, first_undrawn:])
    return Worlds.of(board, decks, rng)


@kernel
def _swap_cards(
    deck: Deck,
    hidden: NDArray[np.int64],
    weights: NDArray[np.float64],
    draws: NDArray[np.float64],
    decks: NDArray[np.int8],
) -> None:
    """A Metropolis chain: each held card in turn is offered a swap with another hidden card."""
    for world in range(len(decks)):
        for swap in range(draws.shape[1]):
            pick, chance = draws[world, swap, 0], draws[world, swap, 1]
            first, second = swap % len(weights), int(pick * len(hidden))
            mine, other = deck[hidden[first]], deck[hidden[second]]
            now, then = weights[first, mine], weights[first, other]
            if second < len(weights):
                now, then = now * weights[second, other], then * weights[second, mine]
            if chance * now < then:
                deck[hidden[first]], deck[hidden[second]] = other, mine
        for order in hidden:
            decks[world, order] = deck[order]
