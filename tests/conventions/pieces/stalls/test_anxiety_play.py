from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def locked(level, tokens):
    hands = ("-- -- -- -- --", "-- -- -- -- --", "r5 b5 g2 y2 b2")
    scene = Midgame(level, *hands, stacks="g1", tokens=tokens)
    return scene.then("Cathy 2", "Cathy 5")


def test_a_locked_player_with_no_clue_plays_the_leftmost_likely_card():
    assert locked(9, tokens=2).plays(CATHY) == [3]


def test_not_with_a_clue_to_give_nor_at_level_8():
    assert locked(9, tokens=3).plays(CATHY) == locked(8, tokens=2).plays(CATHY) == []
