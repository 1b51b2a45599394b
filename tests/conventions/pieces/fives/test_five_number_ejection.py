from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, card="r3"):
    hands = ("-- -- -- -- --", "-- g1 -- -- --", f"b5 {card} y1 b4 b3")
    return Midgame(level, *hands).then("Cathy 5")


def test_slot_2_is_played_and_the_card_beside_the_5_is_kept():
    scene = clued(19)
    assert scene.plays(BOB) == [2]
    assert (scene.then("play 2").moved(CATHY), scene.plays(CATHY), scene.mistakes()) == (
        [2],
        [],
        [],
    )


def test_not_if_that_card_is_playable_nor_at_level_18():
    assert clued(19, "r1").plays(BOB) == clued(18).plays(BOB) == []
