"""Counts how much likelier than counting says each sort of card is, in each situation."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.knowledge import unseen_copies
from hanabi_logs.engine.records import NONE, Records
from hanabi_logs.evaluation.network import Floats
from hanabi_logs.evaluation.own_hand import SITUATIONS, Sort, find_situations, find_sorts
from hanabi_logs.rules.cards import MAX_IDENTITIES
from hanabi_logs.rules.options import MAX_HAND_SIZE
from training.compiling import kernel
from training.games import Part

_ROUNDS = 12
_PRIOR = 10  # cards seen at even odds, so that a rare situation stays near them
_NUM_SORTS, _NUM_PARTS = len(Sort), len(SITUATIONS)


def fit_hand_odds(parts: Sequence[Part]) -> Floats:
    """[*situation, sort], by iterative scaling."""
    situations, copies, truths = map(np.concatenate, zip(*map(_cards_of, parts), strict=True))
    cells = np.ravel_multi_index(tuple(situations.T), SITUATIONS)
    odds = np.ones((np.prod(SITUATIONS), _NUM_SORTS))
    seen = np.zeros_like(odds)
    np.add.at(seen, (cells, truths), 1)
    for _ in range(_ROUNDS):
        chances = copies * odds[cells]
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.stack([np.bincount(cells, sort, len(odds)) for sort in chances.T], axis=1)
        odds *= (seen + _PRIOR) / (expected + _PRIOR * odds)
    return odds.reshape(*SITUATIONS, _NUM_SORTS).astype(np.float32)


def _cards_of(part: Part) -> tuple[NDArray[np.int64], Floats, NDArray[np.int64]]:
    steps = part.steps[~part.steps["is_set_aside"] & (part.steps["move"]["kind"] != NONE)]
    most = len(steps) * MAX_HAND_SIZE
    cards = np.zeros((most, _NUM_PARTS), np.int64), np.zeros((most, _NUM_SORTS), np.float32)
    truths = np.zeros(most, np.int64)
    count = _list_cards(part.lines, steps, steps["position"].copy(), *cards, truths)
    return cards[0][:count].copy(), cards[1][:count].copy(), truths[:count].copy()


@kernel
def _list_cards(
    lines: Records,
    steps: Records,
    positions: Records,
    situations: NDArray[np.int64],
    copies: Floats,
    truths: NDArray[np.int64],
) -> int:
    """Each card of each mover who is right about it: the copies of each sort that it could be."""
    count, sorts = 0, np.zeros(MAX_IDENTITIES, np.int64)
    for row in range(len(steps)):
        step, position, line = steps[row], positions[row], lines[steps[row].line]
        first = row + 1 - line.book.num_players
        if first < 0 or steps[first].line != step.line:
            continue
        deck, seat = line.deck.copy(), position.seat
        find_situations(line.book, positions[first : row + 1], step.notes, situations[count:])
        find_sorts(line.book, position, deck, step.notes, sorts)
        unseen, start = unseen_copies(line.book, position, deck, seat), count
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            belief = step.notes.beliefs[order]
            if belief >> deck[order] & 1:
                situations[count], truths[count] = situations[start + place], sorts[deck[order]]
                for identity in range(MAX_IDENTITIES):
                    for layer in unseen:
                        copies[count, sorts[identity]] += (layer & belief) >> identity & 1
                count += 1
    return count
