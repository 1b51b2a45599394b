"""Slow and obvious answers, for checking the fast ones on small decks."""

from collections import Counter
from itertools import permutations

import numpy as np

from hanabi_logs.engine import State
from hanabi_logs.rules import End, Move


def final_score(state):
    lost = state.end not in (End.UNFINISHED, End.NORMAL)
    return 0 if lost and not state.rules.keep_score_on_loss else state.stack_score


def best_score(state, memo):
    """Try every move. `memo` may be shared by the states of one deck."""
    if state.is_over:
        return final_score(state)
    key = _key(state)
    if key not in memo:
        best = min(0, state.variant.score_offset)
        for move in _distinct_moves(state):
            if best < max(0, state.max_score):
                best = max(best, best_score(state.apply(move), memo))
        memo[key] = best
    return memo[key]


def arrangements(view, state):
    """How many orderings of the physical cards that the seat cannot see give each deck."""
    hidden = [order for order, card in enumerate(view.cards) if card is None]
    decks = Counter()
    for cards in permutations(state.cards[order] for order in hidden):
        if all(view.clue_sets[o] >> card & 1 for o, card in zip(hidden, cards, strict=True)):
            deck = list(state.cards)
            for order, card in zip(hidden, cards, strict=True):
                deck[order] = card
            decks[tuple(deck)] += 1
    return decks


def with_deck(state, cards):
    deck = np.array(cards, np.int8)
    return State(state.setup, state.positions, deck, deck)


def _distinct_moves(state) -> list[Move]:
    """With every card known, one clue of a kind is as good as another."""
    moves = state.legal_moves()
    return list({(m.kind, m.is_clue or m.target): m for m in moves}.values())


def _key(state):
    hands = tuple(tuple(sorted(state.cards[order] for order in hand)) for hand in state.hands)
    last_clue = state.book["alternating_clues"] and state.position["last_clue_kind"]
    counts = state.deck_size, state.turns_left, state.clue_tokens, state.strikes
    return hands, state.stacks, state.to_move, counts, last_clue
