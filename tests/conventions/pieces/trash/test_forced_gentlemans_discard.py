from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def discarded(level, clue):
    hands = ("-- -- -- -- --", "r4 r3 b2 r3 r4", "b2 -- -- -- --")
    return Midgame(level, *hands, stacks="r2 y2 g2 b1 p2").then(clue, "discard 3")


def test_the_twin_is_played_and_the_older_cards_are_moved():
    scene = discarded(14, "Bob 2")
    assert (scene.plays(CATHY), scene.moved(BOB)) == ([1], [4, 5])


def test_a_discard_by_choice_moves_nothing_and_nor_does_level_13():
    for scene in discarded(14, "Bob blue"), discarded(13, "Bob 2"):
        assert (scene.plays(CATHY), scene.moved(BOB)) == ([1], [])
