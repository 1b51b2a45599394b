from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def discarded(level, cathys):
    hands = ("-- -- -- -- --", "b2 -- -- -- --", cathys)
    return Midgame(level, *hands, stacks="b1").then("Bob blue", "discard 1")


def test_the_twin_is_played_from_the_finesse_position():
    scene = discarded(10, "b2 r3 r4 -- --")
    assert (scene.plays(CATHY), scene.belief(CATHY, 1), scene.plays(ALICE)) == ([1], "b2", [])


def test_it_may_be_layered():
    scene = discarded(10, "r1 b2 r4 -- --").then("play 1")
    assert (scene.plays(CATHY), scene.belief(CATHY, 2)) == ([2], "b2")


def test_level_9_asks_for_nothing():
    assert discarded(9, "b2 r3 r4 -- --").plays(CATHY) == []
