from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY, DONALD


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


def test_a_5_is_no_stall_if_a_save_was_due():
    assert five_clued(9, "b4 -- -- -- b2").plays(BOB) == [1]


def locked_clue(bobs):
    """Cathy's hand is locked by its 5s, and she clues blue to Donald's chop."""
    hands = ("-- -- -- --", bobs, "r5 y5 g5 b5", "r4 r3 r4 b1")
    return Midgame(9, *hands, draws="b4").then("Cathy 5", "discard 4", "Donald blue")


def test_a_locked_player_who_had_a_play_clue_to_give_is_not_saving():
    assert locked_clue("-- y1 -- g1").plays(DONALD) == [4]
    assert locked_clue("-- -- -- g1").plays(DONALD) == []


def test_teammates_answer_a_repeated_clue_that_its_receiver_will_take_for_a_play():
    """Alice may not discard after Cathy's blue 4, and tells Bob again of his red 4."""
    hands = ("-- -- -- -- --", "-- -- -- b3 r4", "-- -- -- -- b4")
    scene = Midgame(9, *hands, stacks="r2", discarded="r4", draws="g1 r3")
    scene.then("Bob red", "discard 4", "discard 5", "Bob red")
    assert (scene.meant(), scene.plays(CATHY)) == ("reverse_finesse", [1])
