from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB


def played(level):
    """Cathy plays her blue 2 ahead of her red 1. The blue 3 is on Bob's chop."""
    hands = ("-- -- -- -- --", "r4 r3 r4 g2 b3", "r1 b2 g2 y2 p2")
    return Midgame(level, *hands, stacks="b1").then("Cathy red", "Cathy blue", "play 2")


def test_the_clue_stops_the_blind_play_and_gets_the_card():
    scene = played(25)
    assert (scene.plays(ALICE), scene.plays(BOB)) == ([], [1])
    scene.then("Bob 3")
    assert (scene.meant(), scene.plays(BOB), scene.mistakes()) == ("load_clue", [5], [])


def test_at_level_24_it_is_a_plain_play_clue():
    assert played(24).then("Bob 3").meant() == "play_clue"
