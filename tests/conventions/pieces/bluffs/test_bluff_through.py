from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, DONALD


def bluffed(level):
    hands = ("b4 r2 r4 r4", "-- -- -- --", "r1 -- -- --", "g2 y2 p2 b3")
    scene = Midgame(level, *hands, stacks="b1", discarded="b3 r3")
    return scene.then("Donald 3", "Alice blue", "play 1")


def test_the_holder_of_the_card_in_between_learns_what_it_is():
    scene = bluffed(11)
    assert (scene.belief(DONALD, 4), scene.plays(DONALD), scene.belief(ALICE, 1)) == (
        "b3",
        [],
        "b4",
    )


def test_level_10_learns_nothing_of_it():
    assert bluffed(10).plays(DONALD) == [1]
