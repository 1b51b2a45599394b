from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY, Scene

HANDS = ("y4 b4 g4 p4", "r1 g3 y3 p3", "r1 b3 y4 p3", "b4 r2 g4 p4")


def test_the_earlier_player_passes_and_the_later_one_plays():
    scene = Scene("hgroup-5", *HANDS).then("Donald red")
    assert scene.plays(BOB) == []
    assert scene.then("discard 4").plays(CATHY) == [1]


def test_below_level_5_each_waits_for_the_other():
    assert Scene("hgroup-4", *HANDS).then("Donald red", "discard 4").plays(CATHY) == []


def test_the_discard_that_passes_it_on_is_no_scream_though_no_clue_is_left():
    hands = ("-- -- -- --", "r1 -- -- --", "r1 -- -- --", "b4 r2 -- --")
    scene = Midgame(7, *hands, tokens=1).then("Donald red", "discard 4")
    assert (scene.plays(CATHY), scene.moved(CATHY)) == ([1], [])
