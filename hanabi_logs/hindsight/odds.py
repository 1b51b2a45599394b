"""What a card may be, from one seat: exact, and joint over that seat's whole hand."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Board
from hanabi_logs.hindsight.counting import Counts, count_unseen, weigh_identities
from hanabi_logs.rules import Identity, IdentitySet, identities_in
from hanabi_logs.rules.cards import MAX_IDENTITIES


class CardOdds(NamedTuple):
    p_playable: float
    p_critical: float


def card_odds(board: Board, seat: int, order: int) -> CardOdds:
    """The chances that a card is playable and that it is critical, as `seat` can reckon them."""
    weights = _weights(board, seat, order, {})
    total = sum(weights)
    playable = sum(weights[card] for card in identities_in(board.playable))
    critical = sum(weights[card] for card in identities_in(board.critical))
    return CardOdds(playable / total, critical / total)


def identity_odds(
    board: Board, seat: int, order: int, allowed: Mapping[int, IdentitySet] | None = None
) -> dict[Identity, float]:
    """The chance of each identity that a card could have, as `seat` can reckon it.

    `allowed` narrows this card, or any of `seat`'s, beyond its clues. If no hand fits it, the
    result is empty.
    """
    weights = _weights(board, seat, order, allowed or {})
    total = sum(weights)
    return {card: weight / total for card, weight in enumerate(weights) if weight}


def unseen_counts(board: Board, seat: int) -> Counts:
    copies = np.empty(MAX_IDENTITIES, np.int64)
    count_unseen(board.book, board.position, board.seen, seat, copies)
    return copies


def weigh(copies: Counts, card: IdentitySet, others: Sequence[IdentitySet]) -> list[int]:
    """By identity: the ways to deal `copies` to a card and to the others, each within its set."""
    weights = np.empty(MAX_IDENTITIES, np.int64)
    ways = np.empty(1 << len(others), np.int64)
    weigh_identities(copies, card, np.array(others, np.int64), ways, weights)
    listed: list[int] = weights.tolist()
    return listed


def _weights(board: Board, seat: int, order: int, allowed: Mapping[int, IdentitySet]) -> list[int]:
    hand, clue_sets = board.hands[seat], board.clue_sets
    drawn = order < len(clue_sets) - board.deck_size
    if drawn and order not in hand and (seen := board.cards[order]) is not None:
        return [card == seen for card in range(MAX_IDENTITIES)]
    sets = {card: clue_sets[card] & allowed.get(card, clue_sets[card]) for card in (order, *hand)}
    return weigh(unseen_counts(board, seat), sets.pop(order), list(sets.values()))
