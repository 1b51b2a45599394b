from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, discarded=""):
    hands = ("-- -- -- -- --", "r4 r3 g2 b3 b4", "b2 -- -- -- --")
    scene = Midgame(level, *hands, stacks="r2 y2 g2 b1 p2", discarded=discarded)
    return scene.then("Bob 2")


def test_the_receivers_discard_gets_the_blind_play_and_moves_the_chop():
    scene = clued(14)
    assert scene.meant() == "reverse_trash_finesse"
    scene.then("discard 3")
    assert (scene.plays(CATHY), scene.moved(BOB), scene.mistakes()) == ([1], [4, 5], [])


def test_it_is_never_for_a_last_copy():
    assert clued(14, discarded="b2").then("discard 3").plays(CATHY) == []


def test_level_13_asks_for_nothing():
    assert clued(13).then("discard 3").plays(CATHY) == []
