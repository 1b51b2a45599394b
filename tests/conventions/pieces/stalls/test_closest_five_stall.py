from tests.conventions.midgame import Midgame


def clued(level, bobs):
    hands = ("-- -- -- -- --", bobs, "r5 r4 b4 r4 b4")
    return Midgame(level, *hands, stacks="r3").then("Cathy 5")


def test_the_farther_5_is_no_stall():
    assert clued(9, "r1 -- -- b5 --").sense() != "stall"


def test_the_closer_one_is_a_stall_as_is_either_at_level_8():
    assert clued(9, "b5 -- -- -- --").sense() == clued(8, "r1 -- -- b5 --").sense() == "stall"
