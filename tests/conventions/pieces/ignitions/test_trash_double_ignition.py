from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, chop="b1"):
    hands = ("y1 p1 -- -- --", "g4 -- -- -- --", f"b4 r1 g1 r2 {chop}")
    return Midgame(level, *hands, stacks="r3 y3 g3 b3 p3").then("Cathy 2")


def test_a_chop_move_of_trash_gets_two_blind_plays():
    scene = clued(21)
    assert (scene.meant(), scene.plays(BOB)) == ("trash_double_ignition", [1])
    assert (scene.then("play 1").plays(CATHY), scene.moved(CATHY), scene.mistakes()) == (
        [1],
        [],
        [],
    )


def test_not_if_the_chop_is_worth_keeping_nor_at_level_20():
    assert clued(21, "r5").plays(BOB) == clued(20).plays(BOB) == []
