from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def discarded(level, alices="b3 r2"):
    """Bob discards his known red 2."""
    hands = (f"{alices} -- -- --", "r2 -- -- -- --", "-- g1 -- -- --")
    return Midgame(level, *hands, stacks="r1").then("Bob red", "discard 1")


def test_the_next_player_shows_the_position_of_the_twin():
    scene = discarded(23)
    assert (scene.meant(), scene.plays(CATHY)) == ("blaze_discard", [2])
    assert (scene.then("play 2").plays(ALICE), scene.mistakes()) == ([2], [])


def test_not_if_the_twin_can_be_dug_out_nor_at_level_22():
    assert discarded(23, "b1 r2").plays(CATHY) == discarded(22).plays(CATHY) == []
