from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, DONALD


def discarded(level, last_chop="y5"):
    """With no clue left, Cathy skips a play. Donald has a play, and a 5 on his chop."""
    hands = ("-- -- -- --", f"-- -- -- {last_chop}", "b1 -- -- --", "r1 b4 b4 g5")
    return Midgame(level, *hands, tokens=2).then("Cathy blue", "Donald red", "discard 4")


def test_the_next_chop_moves_and_the_clue_is_for_the_later_one():
    scene = discarded(22)
    assert (scene.meant(), scene.moved(DONALD), scene.moved(ALICE)) == (
        "composition_discard",
        [4],
        [],
    )


def test_not_if_the_later_chop_is_safe_nor_at_level_21():
    assert "composition_discard" not in (discarded(22, "r4").meant(), discarded(21).meant())
