from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, card="r1"):
    hands = ("-- -- -- -- --", "-- -- g1 -- --", f"b5 {card} y1 b4 b3")
    return Midgame(level, *hands, stacks="r1").then("Cathy 5")


def test_slot_3_is_played_and_the_card_beside_the_5_is_trash():
    scene = clued(19)
    assert scene.plays(BOB) == [3]
    assert (scene.then("play 3").belief(CATHY, 2), scene.mistakes()) == ("r1", [])


def test_not_if_that_card_is_playable_nor_at_level_18():
    assert clued(19, "r2").plays(BOB) == clued(18).plays(BOB) == []
