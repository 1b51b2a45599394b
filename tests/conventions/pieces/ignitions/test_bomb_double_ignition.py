from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def with_trash(level, move):
    hands = ("r2 -- -- -- --", "b4 b4 r4 b1 b3", "g2 -- -- -- --")
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Bob 1", move)


def test_two_players_play_blind():
    scene = with_trash(21, "play 4")
    assert (scene.meant(), scene.plays(CATHY)) == ("bomb_double_ignition", [1])
    assert (scene.then("play 1").plays(ALICE), scene.mistakes()) == ([1], [])


def test_not_after_a_discard_nor_at_level_20():
    assert with_trash(21, "discard 4").plays(CATHY) == with_trash(20, "play 4").plays(CATHY) == []
