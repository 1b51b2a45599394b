from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def rebelled(level, alices_chop="r3"):
    """Bob screams at Cathy by discarding a red 3, and she discards all the same."""
    hands = (f"-- -- -- -- {alices_chop}", "b1 -- -- -- r3", "r4 r4 b4 b4 g5")
    return Midgame(level, *hands, tokens=1).then("Bob blue", "discard 5", "discard 4")


def test_it_is_a_second_scream():
    scene = rebelled(22)
    assert (scene.meant(), scene.moved(ALICE), scene.moved(CATHY)) == (
        "rebellious_discard",
        [5],
        [5],
    )


def test_not_if_the_next_chop_is_safe_nor_at_level_21():
    assert rebelled(22, "b3").meant() != "rebellious_discard"
    assert rebelled(21).moved(ALICE) == []
