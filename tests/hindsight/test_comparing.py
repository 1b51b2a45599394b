from collections import Counter

import pytest

from hanabi_logs.engine import Replay, State
from hanabi_logs.hindsight import compare_moves, identity_odds
from hanabi_logs.hindsight.worlds import sample_worlds
from hanabi_logs.rules import IllegalMoveError, Move
from tests.building import build_game, random_game
from tests.hindsight.brute_force import arrangements, best_score, with_deck

TINY = "2 Suits, 3 Ranks"
RED, BLUE = 0, 1


@pytest.mark.parametrize("bottom", ["r3 b2", "b2 r3"])
def test_a_coin_flip_between_playing_and_stalling(bottom):
    """Alice knows her b3 and r2. Playing wins if the r3 is last, and stalling if it is next."""
    table = {"variant": TINY, "extra_cards": -3, "clue_tokens": 5}  # one token is left at the end
    game = build_game("b3 b1", "r1 b2", draws="b1 b1 r2 r1 r2 r1", bottom=bottom, **table)
    play, stall = Move.play(0), Move.color_clue(1, RED)
    state = State.deal(game).apply(
        *(Move.play(1), Move.play(3), stall, Move.color_clue(0, BLUE)),
        *(Move.discard(4), Move.discard(5), stall, Move.rank_clue(0, 3)),
        *(Move.discard(6), Move.discard(7), stall, Move.rank_clue(0, 2)),
        *(stall, Move.color_clue(0, RED)),
    )
    comparison = compare_moves(state.seen_by(0), [play, stall], seed=0)
    assert comparison.unbeaten == {play: 0.5, stall: 0.5}
    assert comparison.mean_best == {play: 5.5, stall: 5.5}
    assert (comparison.worlds, comparison.enumerated) == (2, True)


@pytest.mark.parametrize("variant", [TINY, "Rainbow (3 Suits)", "Null (3 Suits)"])
@pytest.mark.parametrize("seed", range(3))
def test_enumerated_worlds_equal_brute_force(variant, seed):
    game = random_game(seed, 2, care=1, variant=variant, extra_cards=-3, clue_tokens=2)
    state = next(state for state in Replay(game).states if state.deck_size == 2)
    view = state.seen_by(state.to_move)
    moves = view.legal_moves()[:5]
    decks = arrangements(view, state)
    means, unbeaten = Counter(), Counter()
    for deck, ways in decks.items():
        memo = {}
        scores = {move: best_score(with_deck(state, deck).apply(move), memo) for move in moves}
        for move, score in scores.items():
            means[move] += score * ways / decks.total()
            unbeaten[move] += (score == max(scores.values())) * ways / decks.total()
    comparison = compare_moves(view, moves, seed=0)
    assert comparison.enumerated
    assert comparison.settled
    assert comparison.mean_best == pytest.approx(dict(means))
    assert comparison.unbeaten == pytest.approx(dict(unbeaten))


@pytest.fixture
def midgame():
    state = Replay(random_game(4, 3, care=1)).states[24]
    return state.seen_by(state.to_move)


def test_a_sample_repeats_with_its_seed(midgame):
    moves = midgame.legal_moves()[:4]
    first = compare_moves(midgame, moves, seed=1)
    assert not first.enumerated
    assert compare_moves(midgame, moves, seed=1) == first
    assert compare_moves(midgame, moves, seed=2) != first
    assert compare_moves(midgame, moves, seed=1, effort=2).worlds == 2 * first.worlds


def test_sampled_worlds_are_whole_decks_that_follow_the_odds(midgame):
    decks = [world.deck.tolist() for world in sample_worlds(midgame, 2000, seed=0)]
    assert all(sorted(deck) == sorted(midgame.variant.deck) for deck in decks)
    for order in (*midgame.hands[midgame.seat], 49):
        shares = {card: n / len(decks) for card, n in Counter(d[order] for d in decks).items()}
        assert shares == pytest.approx(identity_odds(midgame, midgame.seat, order), abs=0.025)


def test_an_illegal_move_is_refused(midgame):
    with pytest.raises(IllegalMoveError):
        compare_moves(midgame, [Move.play(49)], seed=0)
