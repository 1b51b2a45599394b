from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def clued(level, first_move):
    hands = ("-- -- -- --", "r4 r3 b4 b3", "-- b1 -- r1", "-- -- -- --")
    return Midgame(level, *hands, stacks="r1").then(first_move, "Cathy 1")


def test_the_oldest_is_trash_and_the_other_plays():
    scene = clued(12, "discard 4")
    assert (scene.plays(CATHY), scene.belief(CATHY, 4), scene.mistakes()) == ([2], "r1", [])


def test_not_while_the_early_game_lasts_nor_at_level_11():
    assert {*clued(12, "Bob 3").plays(CATHY)} == {*clued(11, "discard 4").plays(CATHY)} == {2, 4}
