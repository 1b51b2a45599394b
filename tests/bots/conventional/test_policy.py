"""What a convention bot does in small positions. Hands are written oldest card first."""

from random import Random

import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Move, UnsupportedVariantError
from tests.building import build_game

RED = 0
ALICE, BOB, CATHY = 0, 1, 2
DULL = "y3 g3 b3 p3 y4"
ALSO_DULL = "g4 b4 p4 r4 r3"


def choice(*hands, conventions="hgroup-5", **game):
    state = Replay(build_game(*hands, **game)).final
    return ConventionalPlayer(conventions).move(state.seen_by(state.to_move), Random(0))


@pytest.mark.parametrize("conventions", ["basics", "hgroup-1", "hgroup-5"])
def test_a_save_comes_before_a_play(conventions):
    hands = (DULL, "g4 b4 p4 r4 r1", "b5 g3 b3 p3 y4")
    moves = [Move.color_clue(BOB, RED)]
    assert choice(*hands, moves=moves, conventions=conventions) == Move.rank_clue(CATHY, 5)


def test_a_save_that_would_expose_a_dearer_card_is_not_given():
    hands = (DULL, "g4 b4 p4 r4 r1", "b2 g5 b3 p3 y4")
    assert choice(*hands, moves=[Move.color_clue(BOB, RED)]) == Move.play(9)


def test_a_finesse_is_preferred_to_a_direct_clue_and_is_answered():
    hands = (DULL, "g4 b4 p4 y4 r1", "y3 g3 b3 p3 r2")
    finesse = choice(*hands)
    assert finesse.target == CATHY
    assert choice(*hands, moves=[finesse]) == Move.play(9)


def test_basics_knows_no_finesse():
    assert choice(DULL, "g4 b4 p4 y4 r1", "y3 g3 b3 p3 r2", conventions="basics").target == BOB


def test_of_two_clues_for_a_card_the_one_that_touches_no_duplicate_is_given():
    assert choice(DULL, "g4 b4 r4 r4 r1", "y3 g3 b3 p3 y4") == Move.rank_clue(BOB, 1)


def test_dealt_ones_are_played_oldest_first():
    hands = (DULL, "g4 y1 p4 r1 b1", "y3 g3 b3 p3 y4")
    assert choice(*hands, moves=[Move.rank_clue(BOB, 1)]) == Move.play(6)


def test_a_card_about_to_be_misplayed_is_fixed():
    hands = ("p5 g3 b3 p3 y4", ALSO_DULL, "y3 g3 r1 p3 r1")
    moves = [
        Move.rank_clue(CATHY, 1),
        Move.rank_clue(ALICE, 5),
        Move.play(12),
        Move.discard(1),
    ]
    assert choice(*hands, draws="g2 y2 b1", moves=moves) == Move.color_clue(CATHY, RED)


def test_with_all_tokens_and_nothing_to_get_a_five_is_touched():
    assert choice(DULL, ALSO_DULL, "y3 g3 b3 p5 y4") == Move.rank_clue(CATHY, 5)


def test_with_nothing_to_do_the_chop_is_discarded():
    hands = (DULL, ALSO_DULL, "y3 g3 b3 p5 y4")
    assert choice(*hands, moves=[Move.rank_clue(CATHY, 5)]) == Move.discard(5)


def test_the_last_token_is_left_for_a_save_that_a_teammate_must_give():
    hands = (DULL, "g4 b4 p4 r4 y1", "b5 g3 b3 p3 y4")
    assert choice(*hands, clue_tokens=2).target == BOB
    assert choice(*hands, clue_tokens=1) == Move.rank_clue(CATHY, 5)


@pytest.mark.parametrize("variant", ["Up or Down (5 Suits)", "Orange (5 Suits)"])
def test_a_variant_that_the_conventions_do_not_cover_is_refused(variant):
    with pytest.raises(UnsupportedVariantError, match=r"hgroup-3 cannot play .* do not cover"):
        simulate("hgroup-3", games=1, variant=variant)
