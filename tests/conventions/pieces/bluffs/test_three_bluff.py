from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY, DONALD


def bluffed(level, bobs_card, clue):
    hands = ("-- -- -- -- --", f"{bobs_card} -- -- -- --", "r4 b3 r2 r4 g2")
    return Midgame(level, *hands).then(clue, "play 1")


def test_after_a_colour_clue_the_focus_is_the_2_or_the_3():
    scene = bluffed(13, "g1", "Cathy blue")
    assert (scene.belief(CATHY, 2), scene.plays(BOB), scene.plays(CATHY)) == ("b2 b3", [], [])


def test_level_12_takes_it_for_the_2():
    assert bluffed(12, "g1", "Cathy blue").belief(CATHY, 2) == "b2"


def test_a_hard_3_bluff_promises_no_2():
    scene = bluffed(13, "b1", "Cathy 3")
    assert (scene.plays(BOB), scene.plays(CATHY), scene.clue(1).reading) == ([], [], "bluff")


def test_a_blind_play_of_the_same_colour_makes_it_a_finesse():
    assert bluffed(13, "b1", "Cathy blue").plays(CATHY) == [2]


def test_a_known_bluff_is_played_into():
    """Bob sees both blue 2s, so he cannot hold the card that the clue seems to ask for."""
    hands = ("-- b2 b2 -- --", "g1 -- -- -- --", "r4 b3 r2 r4 g2")
    assert Midgame(13, *hands, stacks="b1").then("Cathy blue").plays(BOB) == [1]


def test_a_hard_bluff_asks_for_no_prompt():
    hands = ("-- -- -- --", "-- -- -- --", "g2 -- -- --", "y2 r4 p2 b3")
    scene = Midgame(13, *hands, stacks="r2 g1", discarded="b3 g3")
    assert scene.then("Donald 3", "Donald 4", "play 1").plays(DONALD) == []
