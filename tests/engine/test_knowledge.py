from collections import Counter
from dataclasses import replace
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from hanabi_logs.engine import Replay
from hanabi_logs.rules import Move, identities_in, set_of
from tests.building import build_game, identities, random_game

BLUE = 3
BLUES = set_of(identities("b1 b2 b3 b4 b5"))
VARIANTS = [
    "No Variant",
    "Black (6 Suits)",
    "Omni & Dark Null (5 Suits)",
    "Up or Down (4 Suits)",
    "Sudoku (4 Suits)",
    "Duck (3 Suits)",
    "Clue Starved (5 Suits)",
    "Rainbow & Black Powder (7 Suits)",
]
games = st.builds(
    random_game,
    seed=st.integers(0, 10**6),
    players=st.integers(2, 6),
    variant=st.sampled_from(VARIANTS),
    card_cycle=st.booleans(),
    deck_plays=st.booleans(),
    all_or_nothing=st.booleans(),
)


@given(games)
def test_cards_are_conserved(game):
    for state in Replay(game).states:
        undrawn = range(len(game.deck) - state.deck_size, len(game.deck))
        orders = [*undrawn, *state.discards, *(order for hand in state.hands for order in hand)]
        stacked = [card for stack in state.stacks for card in stack]
        assert sorted([game.deck[order] for order in orders] + stacked) == sorted(game.deck)


@given(games)
def test_a_cards_identity_is_always_in_its_sets(game):
    rows = Replay(game).batch.knowledge
    for order, by_clues, by_counting in zip(
        rows.order, rows.clue_set, rows.holder_set, strict=True
    ):
        assert by_counting >> game.deck[order] & 1
        assert by_counting & ~by_clues == 0


@given(st.integers(0, 10**6))
def test_holder_sets_equal_trying_every_hand(seed):
    for state in Replay(random_game(seed, 2, variant="2 Suits, 4 Ranks", extra_cards=-2)).states:
        hand, unseen = state.hands[0], Counter(state.unseen_copies(0))
        choices = product(*(identities_in(state.clue_sets[order]) for order in hand))
        hands = [cards for cards in choices if Counter(cards) <= unseen]
        assert list(state.holder_sets(0).values()) == [set_of(c) for c in zip(*hands, strict=True)]


def test_two_clued_blues_use_up_the_unseen_blues():
    hands = ("b2 b5 r1 y3 y4", "b1 b1 b1 b2 b3", "b3 b4 b4 g1 g2")
    moves = [Move.color_clue(0, BLUE), Move.rank_clue(1, 1), Move.play(2)]
    state = Replay(build_game(*hands, moves=moves, starting_player=1)).final
    new_card = state.hands[0][-1]
    assert state.clue_sets[new_card] & BLUES == BLUES
    assert state.holder_sets(0)[new_card] & BLUES == 0


def test_a_seat_cannot_count_on_what_is_in_its_own_hand():
    hands = ("r1 r2 r3 r4 r5", "b1 y2 y3 y4 y5", "b3 b3 g1 g2 g3")
    state = Replay(build_game(*hands, moves=[Move.color_clue(1, BLUE)])).final
    b3 = set_of(identities("b3"))
    assert not state.holder_sets(1)[5] & b3
    assert state.seen_by(2).holder_sets(1)[5] & b3


def test_a_filler_tells_nobody_anything():
    game = build_game("r1 r2 r3 r4 y1", "r5 b2 b3 b4 b5")
    r5 = set_of(identities("r5"))
    assert not Replay(game).final.holder_sets(0)[0] & r5
    assert Replay(replace(game, unknown=frozenset({5}))).final.holder_sets(0)[0] & r5


def test_a_view_hides_its_own_hand_and_the_deck_on_earlier_turns_too():
    replay = Replay(random_game(4))
    view = replay.final.seen_by(1).at(10)
    shown = {order for order, card in enumerate(view.cards) if card is not None}
    assert shown == set(range(50 - view.deck_size)) - set(view.hands[1])
    assert view.cards == replay.states[10].seen_by(1).cards
