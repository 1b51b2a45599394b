from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def clued(level):
    """Bob discards a playable red 2, and then draws a red 4."""
    hands = ("-- -- -- -- --", "b3 r2 b4 b4 r2", "b1 -- -- -- --")
    scene = Midgame(level, *hands, stacks="r1", draws="r4")
    return scene.then("Cathy blue", "discard 5", "play 1", "Bob red")


def test_the_focus_is_the_one_card_that_has_a_note():
    scene = clued(18)
    assert (scene.focus(), scene.plays(BOB), scene.mistakes()) == (3, [3], [])


def test_level_17_takes_the_leftmost():
    assert clued(17).focus() == 1
