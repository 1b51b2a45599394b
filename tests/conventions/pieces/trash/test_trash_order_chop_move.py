from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, CATHY


def discarded(level, slot):
    hands = ("-- -- -- -- --", "b1 g1 r3 b3 b4", "-- -- -- -- --")
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Bob 1", f"discard {slot}")


def test_skipping_the_leftmost_trash_moves_the_next_chop():
    assert discarded(14, 2).moved(CATHY) == [5]


def test_the_leftmost_says_nothing_and_nor_does_a_skip_at_level_13():
    assert discarded(14, 1).moved(CATHY) == discarded(13, 2).moved(CATHY) == []


def test_a_shout_with_a_skip_goes_one_seat_further():
    hands = ("-- -- -- -- --", "-- -- -- -- --", "r2 b1 g1 b3 b4")
    scene = Midgame(14, *hands, stacks="r1 y1 g1 b1 p1").then("Cathy red", "Cathy 1", "discard 3")
    assert (scene.moved(ALICE), scene.moved(BOB)) == ([], [5])
