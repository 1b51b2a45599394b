from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, second):
    hands = ("-- -- -- -- --", "-- -- g1 -- --", f"r4 b3 {second} r3 r4")
    return Midgame(level, *hands, stacks="r1").then("Cathy blue")


def test_slot_3_is_played_and_the_discard_of_the_focus_names_its_twin():
    scene = clued(16, "b3")
    assert scene.plays(BOB) == [3]
    assert scene.then("play 3").plays(CATHY) == []
    assert (scene.then("discard 2").belief(CATHY, 3), scene.mistakes()) == ("b3", [])


def test_without_a_twin_or_at_level_15_it_is_a_bluff():
    assert clued(16, "b4").plays(BOB) == clued(15, "b3").plays(BOB) == [1]
