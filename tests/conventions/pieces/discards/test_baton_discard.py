from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def handed_on(level, alices):
    scene = Midgame(level, alices, "-- -- -- -- --", "-- b4 b3 -- r2", discarded="r1")
    return scene.then("Cathy 2", "Cathy red", "discard 5")


def test_the_twin_is_marked_and_not_played():
    scene = handed_on(10, "r2 -- -- -- --")
    assert (scene.meant(), scene.belief(ALICE, 1), scene.plays(ALICE)) == (
        "baton_discard",
        "r2",
        [],
    )


def test_it_is_never_layered():
    assert handed_on(10, "b1 r2 -- -- --").meant() != "baton_discard"


def test_level_9_marks_nothing():
    assert handed_on(9, "r2 -- -- -- --").belief(ALICE, 1) != "r2"
