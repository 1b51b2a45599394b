from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def duplicated():
    """Bob's red 1 lies behind a blue 1. Before he plays either, he clues Cathy's blue 1."""
    hands = ("-- -- -- --", "b1 r1 -- --", "r4 r3 r4 b1", "r2 -- -- --")
    return Midgame(5, *hands).then("Donald red", "Cathy blue")


def test_the_receiver_allows_for_the_twin_of_a_layer():
    assert duplicated().belief(CATHY, 4) == "b1 b2"


def test_discarding_it_passes_the_card_back():
    scene = duplicated().then("discard 4")
    assert (scene.meant(), scene.plays(BOB)) == ("dupe_clue", [1])
    assert "discarded_clued" not in scene.mistakes()


def test_not_if_the_giver_has_no_such_layer():
    hands = ("-- -- -- --", "g1 r1 -- --", "r4 r3 r4 b1", "r2 -- -- --")
    scene = Midgame(5, *hands).then("Donald red", "Cathy blue", "discard 4")
    assert scene.meant() != "dupe_clue"
