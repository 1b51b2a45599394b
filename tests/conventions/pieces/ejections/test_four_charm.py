from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, DONALD


def clued(level, cathys="--", stacks=""):
    hands = ("-- -- -- --", "-- -- -- g1", f"{cathys} -- -- --", "r3 b4 r2 r3")
    return Midgame(level, *hands, stacks=stacks).then("Donald 4")


def test_the_fourth_finesse_position_is_played():
    scene = clued(23)
    assert (scene.meant(), scene.plays(BOB)) == ("four_charm", [4])
    assert (scene.then("play 4").plays(DONALD), scene.mistakes()) == ([], [])


def test_a_double_bluff_or_a_double_finesse_comes_first():
    assert clued(23, "y1").plays(BOB) == clued(23, stacks="b1").plays(BOB) == [1]


def test_level_22_does_not_play_it():
    assert 4 not in clued(22).plays(BOB)
