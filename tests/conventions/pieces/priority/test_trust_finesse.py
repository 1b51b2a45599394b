from tests.conventions.midgame import Midgame


def played_blind(level, slot):
    """Cathy knows a red 2 that leads to Alice's red 3, and has a 2 of unknown colour in slot 5."""
    hands = ("-- r3 -- -- --", "-- -- -- -- --", "r2 b4 b4 g5 b2")
    scene = Midgame(level, *hands, stacks="r1 y1 g1 b1 p1", draws="b3 r4")
    scene.then("Cathy 2", "Cathy red", "Alice red", "discard 5", "discard 5")
    return scene.then(f"play {slot}", "play 1")


def test_the_card_above_the_unknown_one_is_played_blind():
    assert played_blind(25, 5).answered() == "trust_finesse"


def test_not_after_the_expected_play_nor_at_level_24():
    assert "trust_finesse" not in (played_blind(25, 1).answered(), played_blind(24, 5).answered())
