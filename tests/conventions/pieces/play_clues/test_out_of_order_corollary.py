from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def bluffed(level, clue="Cathy red"):
    hands = ("-- -- -- -- --", "b1 -- -- -- --", "b3 r4 r5 b2 b3")
    return Midgame(level, *hands, stacks="r2").then(clue, "play 1")


def test_the_other_card_is_not_the_next_to_play():
    assert bluffed(20).belief(CATHY, 3) == "r5"


def test_at_level_19_it_may_be():
    assert bluffed(19).belief(CATHY, 3) == "r3 r5"
