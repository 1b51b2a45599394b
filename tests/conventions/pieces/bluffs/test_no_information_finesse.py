from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def clued_again(level, bobs="g1", cathys="y1"):
    """A 3 bluff, and a round later the same clue. Bob and Cathy have drawn these cards."""
    hands = ("-- -- -- -- --", "b1 -- -- -- --", "r4 r3 b4 r4 p1")
    scene = Midgame(level, *hands, draws=f"{bobs} {cathys}")
    return scene.then("Cathy 3", "play 1", "discard 5", "Cathy 3")


def test_the_same_clue_again_must_get_two_cards():
    scene = clued_again(20, "r1", "r2").then("play 1")
    assert scene.plays(CATHY) == [1]


def test_they_may_be_a_double_bluff():
    scene = clued_again(20).then("play 1")
    assert scene.plays(CATHY) == [1]
    assert (scene.then("play 1").plays(CATHY), scene.mistakes()) == ([], [])


def test_at_level_19_it_is_a_single_bluff():
    assert clued_again(19).then("play 1").plays(CATHY) == []
