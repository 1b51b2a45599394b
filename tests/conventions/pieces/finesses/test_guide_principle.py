from tests.conventions.midgame import Midgame


def played_blind(level):
    """Bob plays into Alice's finesse, and Cathy then discards a 5."""
    hands = ("-- -- -- --", "r1 -- -- --", "-- -- -- g5", "b4 r2 b3 b4")
    return Midgame(level, *hands).then("Donald red", "play 1", "discard 4")


def test_the_blind_player_is_not_blamed():
    scene = played_blind(11)
    assert scene.mistakes() == []
    assert (scene.ruling(3).verdict, scene.ruling(3).cause_turn) == ("consequence", 1)


def test_at_level_10_the_save_comes_first():
    assert played_blind(10).mistakes() == ["missed_save"]


def test_a_blind_play_that_an_earlier_seat_asked_for_can_wait():
    hands = ("b4 r3 b3 b4", "r3 r2 -- --", "r1 -- -- --", "-- -- -- g5")
    scene = Midgame(11, *hands, discarded="r1").then("Bob red", "discard 4", "play 1")
    assert (scene.opening_turns + 3, "mistake", "missed_save") in [r[:3] for r in scene.rulings()]
