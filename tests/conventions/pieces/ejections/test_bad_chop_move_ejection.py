from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def five_next_to(chop):
    hands = ("-- -- -- -- --", "b4 b1 -- -- --", f"-- -- -- b5 {chop}")
    return Midgame(25, *hands, stacks="r1 y2 g2 p2", discarded="r1").then("Cathy 5")


def test_moving_a_played_card_gets_the_second_finesse_position():
    scene = five_next_to("y1")
    assert scene.plays(BOB) == [2]
    assert scene.then("play 2").moved(CATHY) == []


def test_a_needed_card_is_just_moved():
    scene = five_next_to("r3")
    assert (scene.plays(BOB), scene.moved(CATHY)) == ([], [5])
