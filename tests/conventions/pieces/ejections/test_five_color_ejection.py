from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, stacks):
    hands = ("-- -- -- -- --", "b4 g1 -- -- --", "r4 b5 r3 r4 r3")
    return Midgame(level, *hands, stacks=stacks).then("Cathy blue")


def test_slot_2_is_played_and_the_focus_is_the_5():
    scene = clued(16, "b1")
    assert scene.plays(BOB) == [2]
    assert scene.then("play 2").belief(CATHY, 2) == "b5"


def test_one_blind_play_short_is_a_finesse():
    assert clued(16, "b3").plays(BOB) == [1]


def test_level_15_does_not_eject():
    assert 2 not in clued(15, "b1").plays(BOB)


def test_it_is_a_finesse_if_the_next_player_needs_only_one_blind_play():
    hands = ("-- -- -- --", "r3 b1 -- --", "r4 -- -- --", "r5 -- -- --")
    scene = Midgame(16, *hands, stacks="r2").then("Donald red")
    assert (scene.plays(BOB), scene.belief(BOB, 1)) == ([1], "r3")
