from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY

HANDS = ("r1 y1 g1 b1 p1", "r2 y2 g2 b2 p2", "r3 y3 b5 g3 b3")
LATE = {"stacks": "r5 y5 g5 b4 p5", "discarded": "r1 y1 g1 b1 p1 r4 y4 g4 b4"}


def test_the_slot_discarded_is_the_slot_to_play():
    scene = Midgame(8, *HANDS, **LATE).then("discard 3")
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([], [3])


def test_the_chop_names_no_slot():
    assert Midgame(8, *HANDS, **LATE).then("discard 5").meant() is None


def test_it_means_nothing_at_level_7_or_early_in_the_game():
    assert Midgame(7, *HANDS, **LATE).then("discard 3").plays(CATHY) == []
    assert Midgame(8, *HANDS, stacks="b4").then("discard 3").plays(CATHY) == []
