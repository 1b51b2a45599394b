from dataclasses import replace
from itertools import permutations

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.hindsight import best_from, best_scores
from tests.building import build_game, random_game, with_moves
from tests.hindsight.brute_force import final_score


def cut_short(seed, cards_left):
    """A game that stops with some cards undrawn, and their orders."""
    game = random_game(seed, 2, care=1)
    state = next(state for state in Replay(game).states if state.deck_size == cards_left)
    return with_moves(game, game.moves[: state.turn]), range(50 - cards_left, 50)


@pytest.mark.parametrize("seed", range(4))
def test_the_range_is_the_tightest_that_holds_whatever_the_unknown_cards_are(seed):
    game, hidden = cut_short(seed, 3)
    hindsight = best_scores(Replay(replace(game, unknown=frozenset(hidden))))
    decks = {game.deck[:-3] + bytes(cards) for cards in permutations(game.deck[-3:])}
    replays = [Replay(replace(game, deck=deck)) for deck in decks]
    by_turn = list(zip(*(best_scores(replay).lower for replay in replays), strict=True))
    assert hindsight.lower == tuple(map(min, by_turn))
    assert hindsight.upper == tuple(map(max, by_turn))
    for turn in range(0, game.turns, 9):
        if line := hindsight.line(turn):
            ends = [replay.states[turn].apply(*line) for replay in replays]
            assert {final_score(end) for end in ends} == {hindsight.lower[turn]}
            assert len({end.events for end in ends}) == 1


def test_a_card_that_counting_names_is_as_good_as_known():
    game, hidden = cut_short(0, 1)
    hindsight = best_scores(Replay(replace(game, unknown=frozenset(hidden))))
    assert hindsight.lower == hindsight.upper == best_scores(Replay(game)).lower


def test_too_many_unknown_cards_give_no_answer():
    game, hidden = cut_short(0, 20)
    replay = Replay(replace(game, unknown=frozenset(hidden)))
    assert best_scores(replay) is None
    assert best_from(replay.final) is None


def test_a_perfect_game_needs_no_knowledge_of_the_undrawn_cards():
    hands = "r1 r3 r5 y2 y4", "r2 r4 y1 y3 y5"
    draws = " ".join(f"{suit}{rank}" for suit in "gbp" for rank in range(1, 6))
    orders = [0, 5, 1, 6, 2, 7, 3, 8, 4, 9, *range(10, 25)]
    game = with_moves(build_game(*hands, draws=draws), [(0, order, 0) for order in orders])
    hindsight = best_scores(Replay(replace(game, unknown=frozenset(range(25, 50)))))
    assert hindsight.lower == hindsight.upper == (25,) * 26
    assert hindsight.line(3) == game.moves[3:]
