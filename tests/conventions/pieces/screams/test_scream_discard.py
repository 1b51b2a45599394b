from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y5", "b3 r1 g3 y3 p3")


def test_a_discard_in_place_of_a_play_keeps_the_next_player_from_discarding():
    assert Scene("bga", *HANDS).then("Bob red", "discard 5").mind(ALICE).is_busy(ALICE)


def test_it_means_nothing_in_hgroup_levels_1_to_5():
    assert not Scene("hgroup-5", *HANDS).then("Bob red", "discard 5").mind(ALICE).is_busy(ALICE)


def screamed(level, tokens):
    hands = ("-- -- -- -- --", "b1 -- -- -- --", "-- -- r3 r4 r5")
    return Midgame(level, *hands, tokens=tokens).then("Bob blue", "discard 5")


def test_with_no_clue_left_it_moves_the_chop_and_bars_a_discard():
    scene = screamed(7, tokens=1)
    assert (scene.moved(CATHY), scene.may_discard()) == ([5], False)


def test_it_moves_nothing_with_a_clue_in_hand_or_at_level_6():
    assert screamed(7, tokens=4).moved(CATHY) == screamed(6, tokens=1).moved(CATHY) == []
