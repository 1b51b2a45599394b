"""The search, against trying every move through the engine in every order of the deck."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest

from hanabi_logs.bots.simulation import simulate
from hanabi_logs.conventions import load_profile, mind_of
from hanabi_logs.engine import Replay, State
from hanabi_logs.evaluation import Candidates
from hanabi_logs.evaluation.network import shipped_weights
from hanabi_logs.evaluation.notes import GOTTEN, notes_of
from hanabi_logs.evaluation.valuing import SEARCH_FROM, Valuer
from hanabi_logs.rules import Move
from tests.evaluation.endings import PROFILE, twelve_played


def with_top_card(state, order):
    deck, top = state.deck.copy(), len(state.deck) - state.deck_size
    deck[[top, order]] = deck[[order, top]]
    return State(state.setup, state.positions, deck, deck)


def by_trying_every_move(start, over_draws):
    """Players know the cards in their hands at the start. A drawn card must be clued first.

    `over_draws` joins the outcomes of a move's draws. With `max`, drawn cards are known too.
    """
    states = {}

    def key(state, told):
        def needed(orders):
            return tuple(sorted(c for o in orders if state.needed >> (c := state.cards[o]) & 1))

        undrawn = range(len(state.deck) - state.deck_size, len(state.deck))
        hands = tuple((needed(hand), needed(told.intersection(hand))) for hand in state.hands)
        counts = state.to_move, state.clue_tokens, state.turns_left, state.deck_size
        name = (state.needed, hands, needed(undrawn), counts)
        states[name] = state, told
        return name

    @cache
    def value(name):
        state, told = states[name]
        if state.is_over:
            return state.stack_score
        hand = state.hands[state.to_move]
        known = [order for order in hand if order in told or over_draws is max]
        moves = [Move.play(order) for order in known if state.playable >> state.cards[order] & 1]
        spare = [order for order in hand if not state.needed >> state.cards[order] & 1] or hand
        moves += [move for move in [Move.discard(spare[0])] if move in state.legal_moves()]
        outcomes = [after_card_move(state, told, move) for move in moves]
        for clue in [move for move in state.legal_moves() if move.is_clue][:1]:
            others = {order for held in state.hands if held != hand for order in held}
            useful = [o for o in others - told if state.needed >> state.cards[o] & 1]
            after = state.apply(clue)
            outcomes += [value(key(after, told | {order})) for order in (*useful, -1)]
        return max(outcomes)

    def after_card_move(state, told, move):
        undrawn = range(len(state.deck) - state.deck_size, len(state.deck))
        decks = [with_top_card(state, order) for order in undrawn] or [state]
        return over_draws([value(key(deck.apply(move), told)) for deck in decks])

    return value(key(start, frozenset(order for hand in start.hands for order in hand)))


def all_known(state):
    notes = notes_of(mind_of(load_profile(PROFILE), state.seen_by(0)))
    for order in (order for hand in state.hands for order in hand):
        notes["beliefs"][0, order], notes["marks"][0, order] = 1 << int(state.deck[order]), GOTTEN
    return notes


def endings():
    for players in (2, 3):
        for game in simulate(PROFILE, games=3, players=players, seed=8, slips=0.05):
            late = [s for s in Replay(game).states if s.deck_size <= SEARCH_FROM and not s.is_over]
            yield from late[:3]


def test_the_search_agrees_with_trying_every_move():
    network, checked = shipped_weights().network, 0
    for state in endings():
        valuer, notes = Valuer(state, network), all_known(state)
        (found,) = valuer.worth(None, notes, state.deck[None].copy()).found
        most = state.stack_score + valuer.most_plays(notes, state.deck)
        assert by_trying_every_move(state, np.mean) - 1e-6 <= found <= most + 1e-6
        assert most == by_trying_every_move(state, max)
        checked += 1
    assert checked > 10


@pytest.mark.parametrize(
    "moves",
    [
        ("Bob 5", "Alice 5", "Bob red"),
        ("Bob red", "Alice 5", "Bob 5"),
        ("Bob 5", "Alice 5", "Bob red", "discard 1"),
        ("Bob 5", "Alice 5", "discard 3", "Bob red", "discard 1"),
    ],
)
def test_a_win_that_is_certain_by_counting_is_won_in_every_order_of_the_deck(moves):
    start, profile = twelve_played().then(*moves).state, load_profile(PROFILE)
    top = len(start.deck) - start.deck_size
    for order in set(permutations(start.deck[top:].tolist())):
        deck = np.array([*start.deck[:top], *order], np.int8)
        state = State(start.setup, start.positions, deck, deck)
        while not state.is_over:
            mind = mind_of(profile, state.seen_by(state.to_move))
            state = state.apply(Candidates.of(profile, mind).best.move)
        assert state.stack_score == state.variant.perfect_score
