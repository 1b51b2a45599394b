from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def five_clued(level, cathys):
    hands = ("-- -- -- -- --", "r4 r5 -- -- --", cathys)
    return Midgame(level, *hands, stacks="r3").then("Bob 5")


def test_a_5_is_no_stall_if_a_play_clue_was_there_to_give():
    assert five_clued(9, "b4 b1 -- -- --").plays(BOB) == [1]


def test_a_card_in_the_finesse_position_need_not_be_clued():
    assert five_clued(9, "b1 b4 -- -- --").sense() == "stall"


def test_level_8_takes_it_for_a_stall():
    assert five_clued(8, "b4 b1 -- -- --").sense() == "stall"


def test_one_who_may_not_discard_fills_in_a_card_and_asks_for_nothing():
    hands = ("-- -- -- --", "-- -- -- r3", "-- -- -- --", "r4 b4 b3 g2")
    moves = ("Donald 2", "discard 4", "Donald green")
    assert Midgame(9, *hands, draws="b3").then(*moves).meant() == "stall"
    assert Midgame(8, *hands, draws="b3").then(*moves).meant() != "stall"
