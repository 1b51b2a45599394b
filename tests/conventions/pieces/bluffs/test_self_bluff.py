from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def clued(level, clue):
    hands = ("-- -- -- -- --", "g1 b3 r4 b4 r4", "-- -- -- -- --")
    return Midgame(level, *hands, stacks="b1").then(clue, "play 1")


def test_the_receiver_plays_blind_once_and_holds_the_focus():
    scene = clued(11, "Bob 3")
    assert (scene.plays(BOB), scene.belief(BOB, 2)) == ([], "b3")


def test_level_10_has_no_reading():
    assert clued(10, "Bob 3").clue(2).reading == "unknown"


def test_a_colour_clue_is_no_self_bluff():
    hands = ("-- -- -- -- --", "g1 b3 r4 r3 r4", "-- -- -- -- --")
    assert Midgame(11, *hands, stacks="b1").then("Bob blue").meant() is None
