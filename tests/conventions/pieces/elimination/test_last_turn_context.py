from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY

HANDS = ("r5 y1 g1 b1 p1", "y5 y2 g2 b2 p2", "r3 y3 g3 b3 p3")
LATE = {"stacks": "r4 y4 g5 b4 p5", "discarded": "r1 r1 y1 g1 b1 p1 r2 r4 y4 g4"}


def last_card_drawn(level):
    """Everyone discards, and Cathy draws the blue 5 as the deck's last card."""
    return Midgame(level, *HANDS, **LATE, draws="b4 p4 b5").then(*["discard 5"] * 3)


def test_it_is_the_one_card_drawn_since_a_teammate_last_discarded_with_a_clue_to_spare():
    assert last_card_drawn(12).then("play 2", "play 2").plays(CATHY) == [1]


def test_not_if_a_teammate_passed_that_card_over_too_nor_at_level_11():
    assert last_card_drawn(12).then("play 2", "discard 5").plays(CATHY) == []
    assert last_card_drawn(11).then("play 2", "play 2").plays(CATHY) == []
