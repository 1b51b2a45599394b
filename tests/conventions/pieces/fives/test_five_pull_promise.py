from tests.conventions.midgame import Midgame
from tests.conventions.scenes import DONALD


def pulled(level, clue="Alice red"):
    """Donald's card is pulled, and Bob then clues a red 2."""
    hands = ("r2 b3 b4 b4", "-- g1 -- --", "-- -- -- --", "b5 r1 -- --")
    return Midgame(level, *hands).then("Donald 5", clue)


def test_the_pulled_card_is_the_one_that_the_clue_needs():
    assert (pulled(19).belief(DONALD, 2), pulled(19).plays(DONALD)) == ("r1", [2])


def test_without_that_clue_it_is_any_playable_card():
    assert pulled(19, "discard 4").belief(DONALD, 2) != "r1"
