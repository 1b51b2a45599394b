from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def clued(level, first_clue):
    hands = ("-- -- -- -- --", "g1 b4 b3 b4 r3", "-- -- -- -- --")
    return Midgame(level, *hands, draws="r1").then(first_clue, "play 1", "Bob red")


def test_a_chop_that_cannot_play_leaves_the_focus_to_the_leftmost_card():
    scene = clued(12, "Bob 1")
    assert (scene.meant(), scene.plays(BOB)) == ("focus_inversion", [1])


def test_a_chop_that_may_play_keeps_the_focus():
    assert clued(12, "Bob green").plays(BOB) == [5]


def test_level_11_does_not_invert():
    assert clued(11, "Bob 1").meant() != "focus_inversion"
