from tests.conventions.midgame import Midgame


def left_on_chop(level, alices):
    """Bob plays a 1, and leaves a 5 on Cathy's chop. The log ends there."""
    hands = (alices, "r1 b4 b3 -- --", "-- -- -- -- b5")
    return Midgame(level, *hands).then("Bob red", "play 1").mistakes()


def test_the_next_player_will_give_a_play_clue_before_the_first_discard():
    assert left_on_chop(9, "g1 -- -- -- --") == []


def test_not_if_there_is_no_clue_to_give_nor_at_level_8():
    assert left_on_chop(9, "-- -- -- -- --") == left_on_chop(8, "g1 -- -- -- --") == ["missed_save"]
