from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def at_eight(level, bobs):
    hands = ("g3 g3 p4 p4 y4", bobs, "y4 p3 p3 y3 y3")
    return Midgame(level, *hands, stacks="r1", discard_at_max_clues=False).then("Bob 4")


def test_a_card_off_the_chop_is_saved():
    scene = at_eight(9, "b3 b4 r3 r3 b3")
    assert (scene.meant(), scene.sense(), scene.plays(BOB)) == ("eight_clue_save", "save", [])


def test_not_in_slot_1_nor_at_level_8():
    assert at_eight(9, "b4 b3 r3 r3 b3").sense() != "save"
    assert at_eight(8, "b3 b4 r3 r3 b3").sense() != "save"


def test_a_clue_that_its_receiver_would_play_is_a_finesse():
    hands = ("g3 g3 p4 p4 y4", "r1 p3 p3 y3 y3", "b3 r2 b4 b4 b3")
    scene = Midgame(9, *hands, discard_at_max_clues=False, stacks="y1").then("Cathy red")
    assert scene.plays(BOB) == [1]
