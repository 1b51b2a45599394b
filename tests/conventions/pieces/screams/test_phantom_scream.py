from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def screamed(level, alices):
    """With no clue left, Bob discards in place of his red 1. Cathy's chop is the blue 3."""
    hands = (alices, "r1 -- -- -- g1", "-- -- -- -- b3")
    return Midgame(level, *hands, stacks="b1", tokens=1).then("Bob red", "discard 5")


def test_a_card_whose_missing_card_is_in_sight_is_worth_a_scream():
    scene = screamed(22, "-- -- b2 -- --")
    assert (scene.meant(), scene.moved(CATHY), scene.mistakes()) == ("phantom_scream", [5], [])


def test_not_if_the_missing_card_is_out_of_sight_nor_at_level_21():
    assert screamed(22, "-- -- -- -- --").meant() != "phantom_scream"
    assert screamed(21, "-- -- b2 -- --").meant() != "phantom_scream"
