from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def ones_to_bob(level, stacks):
    hands = ("b1 g1 g2 b2 y2", "r1 r5 p2 r2 r3", "p1 y1 b3 g3 y3")
    return Midgame(level, *hands, stacks=stacks).then("Bob 1")


def test_with_nothing_left_to_move_the_card_to_the_right_is_played():
    scene = ones_to_bob(25, "r4 y4 g4 b4 p4")
    assert scene.plays(BOB) == [2]


def test_earlier_in_the_game_or_at_level_24_it_is_a_chop_move():
    for scene in (ones_to_bob(25, "r4 y1 g1 b1 p1"), ones_to_bob(24, "r4 y4 g4 b4 p4")):
        assert (scene.plays(BOB), scene.moved(BOB)) == ([], [2, 3, 4, 5])
