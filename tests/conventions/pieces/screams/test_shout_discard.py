from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def with_play(level, move):
    scene = Midgame(
        level, "-- -- -- -- r3", "-- -- -- -- --", "b2 r4 b4 g1 b3", stacks="r2 y2 g2 b1 p2"
    )
    return scene.then("Cathy 2", "Cathy 1", move)


def test_discarding_trash_in_place_of_a_play_moves_the_next_chop():
    assert with_play(7, "discard 4").moved(ALICE) == [5]


def test_the_play_says_nothing_and_nor_does_the_discard_at_level_6():
    assert with_play(7, "play 1").moved(ALICE) == with_play(6, "discard 4").moved(ALICE) == []
