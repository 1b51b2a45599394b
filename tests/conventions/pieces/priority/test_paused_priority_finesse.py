from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def paused(level, slot=3):
    """Cathy has played a green 1 as the red 1, which she still owes. She knows her blue 1."""
    hands = ("-- -- -- -- --", "r2 b4 b4 b3 b3", "g1 r1 b1 -- --")
    scene = Midgame(level, *hands, draws="r4 b2 r3")
    scene.then("Bob red", "Cathy blue", "play 1", "discard 5", "discard 5")
    return scene.then(f"play {slot}")


def test_the_known_card_asks_for_the_one_above_it():
    scene = paused(25)
    assert (scene.meant(), scene.plays(ALICE)) == ("paused_priority_finesse", [1])
    assert scene.mistakes() == []


def test_not_if_she_digs_on_nor_at_level_24():
    assert paused(25, 2).plays(ALICE) == paused(24).plays(ALICE) == []
