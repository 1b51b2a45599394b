from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def bluffed(level, discarded):
    hands = ("-- -- -- -- --", "r1 -- -- -- --", "r4 b4 r2 r4 g2")
    return Midgame(level, *hands, stacks="b1", discarded=discarded).then("Cathy blue", "play 1")


def test_the_focus_may_be_a_last_copy_however_far_off():
    scene = bluffed(13, "b4")
    assert (scene.belief(CATHY, 2), scene.plays(BOB)) == ("b3 b4", [])


def test_not_with_a_twin_left_nor_at_level_12():
    assert bluffed(13, "g1").belief(CATHY, 2) == bluffed(12, "b4").belief(CATHY, 2) == "b3"
