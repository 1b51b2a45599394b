from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def let_go(level, card="r2"):
    """Cathy discards a card that Bob let go. Alice has its twin, and then learns of her others."""
    hands = (f"b3 b4 b4 {card} b1", "-- -- -- -- --", f"-- -- -- -- {card}")
    return Midgame(level, *hands).then(
        "discard 1", "discard 5", "discard 5", "discard 1", "Alice blue"
    )


def test_a_teammate_finds_the_twin():
    assert let_go(18).belief(ALICE, 4) == "r2"


def test_not_of_a_3_nor_at_level_17():
    assert let_go(18, "r3").belief(ALICE, 4) != "r3"
    assert let_go(17).belief(ALICE, 4) != "r2"
