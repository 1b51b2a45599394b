from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def touched(level, clue="Bob red"):
    """Bob's red 4 is clued with or without his red 1. Cathy holds the red 5."""
    hands = ("-- -- -- -- --", "r4 r1 b2 g2 y2", "b1 b3 r5 b4 b4")
    scene = Midgame(level, *hands, stacks="r3")
    return scene.then(clue, "play 1", "discard 1", "Cathy blue")


def test_the_card_that_the_trash_looks_like_is_in_the_other_hand():
    assert touched(18).belief(CATHY, 3) == "r5"


def test_not_after_the_clean_clue_nor_at_level_17():
    assert "r5" not in (touched(18, "Bob 4").belief(CATHY, 3), touched(17).belief(CATHY, 3))
