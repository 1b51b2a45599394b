from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def discarded(level, alices_chop):
    hands = (f"-- -- -- -- {alices_chop}", "b1 -- -- -- --", "-- -- -- -- r3")
    return Midgame(level, *hands, tokens=1).then("Bob blue", "discard 5")


def test_it_wins_a_clue_for_the_save_after_next_and_moves_nothing():
    scene = discarded(7, "r5")
    assert (scene.meant(), scene.moved(CATHY)) == ("generation_discard", [])


def test_with_no_save_to_give_it_is_a_scream():
    assert discarded(7, "r4").moved(CATHY) == [5]


def test_level_6_has_no_reading():
    assert discarded(6, "r5").meant() is None


def test_a_player_with_a_token_is_counted_on_to_save_the_next_player():
    def mistakes(cathys_chop):
        hands = ("-- -- -- -- r4", "-- -- -- -- r5", f"-- -- -- -- {cathys_chop}")
        return Midgame(7, *hands, draws="b4").then("discard 5").mistakes()

    assert (mistakes("b5"), mistakes("b3")) == ([], ["missed_save"])
