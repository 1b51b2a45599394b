from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def risked(level, five="b5"):
    """Bob discards right after Alice's red 3. Cathy has its twin, and then learns of her others."""
    hands = (f"{five} -- -- -- r3", "-- -- -- -- --", "b1 b3 r3 b4 b4")
    scene = Midgame(level, *hands, draws="r4 r4")
    return scene.then("discard 5", "discard 5", "discard 1", "Cathy blue")


def test_the_twin_is_in_the_hand_that_he_sees():
    assert risked(18).belief(CATHY, 3) == "r3"


def test_not_if_he_had_no_5_to_clue_nor_at_level_17():
    assert "r3" not in (risked(18, "b2").belief(CATHY, 3), risked(17).belief(CATHY, 3))
