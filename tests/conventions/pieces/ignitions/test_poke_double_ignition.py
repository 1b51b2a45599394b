from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def poked(level):
    """A trash chop move, and then the same clue again."""
    hands = ("g2 -- -- --", "-- -- -- --", "y2 -- -- --", "b4 b4 r1 b3")
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Donald 1", "Donald 1")


def test_the_next_player_and_the_last_play_blind():
    scene = poked(21)
    assert (scene.meant(), scene.plays(CATHY)) == ("poke_double_ignition", [1])
    assert scene.then("play 1", "discard 3").plays(ALICE) == [1]


def test_level_20_asks_for_nothing():
    assert poked(20).plays(CATHY) == []
