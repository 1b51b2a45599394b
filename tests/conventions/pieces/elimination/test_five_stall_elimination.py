from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def stalled(level, chop="r2"):
    """Alice stalls on Bob's 5s, and leaves the card on Cathy's chop."""
    hands = ("-- -- -- -- --", f"r5 b5 g5 y5 {chop}", f"-- -- -- -- {chop}")
    return Midgame(level, *hands).then("Bob 5")


def test_the_receiver_holds_the_twin():
    assert stalled(19).belief(BOB, 5) == "r2"


def test_not_of_a_3_nor_at_level_18():
    assert stalled(19, "r3").belief(BOB, 5) != "r3"
    assert stalled(18).belief(BOB, 5) != "r2"
