from tests.conventions.midgame import Midgame
from tests.conventions.scenes import DONALD


def saved(level, donalds="r4 r3 r4 b3"):
    """Cathy's hand is locked by its 5s, and she clues blue to Donald's chop."""
    hands = ("-- -- -- --", "-- -- -- g1", "r5 y5 g5 b5", donalds)
    return Midgame(level, *hands).then("Cathy 5", "discard 4", "Donald blue")


def test_any_chop_may_be_saved():
    scene = saved(9)
    assert (scene.meant(), scene.plays(DONALD), scene.mistakes()) == ("locked_hand_save", [], [])


def test_one_that_locks_the_receiver_is_a_play_clue():
    assert saved(9, "b4 b3 b2 b1").plays(DONALD) == [4]


def test_level_8_has_no_such_exception():
    assert saved(8, "b4 b3 b2 b1").plays(DONALD) == []
