from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def played(level, bobs="r3"):
    hands = ("-- -- -- -- --", f"{bobs} -- -- -- --", "r4 b4 r3 r4 g2")
    scene = Midgame(level, *hands, stacks="r2 b2")
    return scene.then("Bob red" if bobs == "r3" else "Bob blue", "Cathy 3", "play 3")


def test_the_cards_behind_the_duplicate_are_moved():
    scene = played(17)
    assert (scene.moved(CATHY), scene.mistakes()) == ([4, 5], [])


def test_not_if_it_was_no_duplicate_nor_at_level_16():
    assert played(17, "b3").moved(CATHY) == played(16).moved(CATHY) == []
