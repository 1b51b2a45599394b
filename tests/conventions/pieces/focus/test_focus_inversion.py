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


def test_a_chop_that_may_follow_a_clued_card_keeps_the_focus():
    hands = ("-- -- -- -- --", "y2 b4 r4 y4 y3", "r3 r3 b3 b3 b4")
    scene = Midgame(12, *hands, stacks="y1 p1").then("Bob 2", "Cathy 4", "Bob yellow")
    assert scene.belief(BOB, 5) == "y3"
