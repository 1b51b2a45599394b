from tests.conventions.midgame import Midgame


def discarded(level, bobs_chop="r2", cathys="b1"):
    """Alice discards, and leaves to Bob a clue that she could have given to Cathy."""
    hands = ("-- -- -- -- r4", f"-- -- -- -- {bobs_chop}", f"{cathys} -- -- -- --")
    return Midgame(level, *hands, draws="b4").then("discard 5").mistakes()


def test_the_next_player_gives_the_clue_and_keeps_their_chop():
    assert discarded(6) == []


def test_not_without_a_clue_to_leave_nor_at_level_5():
    assert discarded(6, cathys="b3") == discarded(5) == ["missed_save"]


def test_a_last_copy_still_needs_a_save():
    assert discarded(6, bobs_chop="r5") == ["missed_save"]
