from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def discharged(level, bobs="r3 b3"):
    hands = ("-- -- -- -- --", f"{bobs} g1 r4 r4", "y4 b1 p4 y3 p3")
    return Midgame(level, *hands, stacks="b1").then("Cathy blue", "play 3")


def test_the_cards_behind_the_trash_are_moved():
    scene = discharged(24)
    assert (scene.moved(CATHY), scene.mistakes()) == ([3, 4, 5], [])


def test_not_if_the_card_was_out_of_reach_nor_at_level_23():
    assert discharged(24, "g3 b1").moved(CATHY) == discharged(23).moved(CATHY) == []
