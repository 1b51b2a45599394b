from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def pushed(level, cathys, bobs_card="b4"):
    hands = ("-- -- -- -- --", f"{bobs_card} -- -- -- --", cathys)
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Cathy 1")


def test_the_card_next_to_the_chop_is_played():
    assert pushed(14, "r4 r3 b3 g2 y1").plays(CATHY) == [4]


def test_a_card_that_is_one_away_asks_for_a_finesse():
    scene = pushed(14, "r4 r3 r4 b3 y1", bobs_card="b2")
    assert scene.plays(BOB) == [1]
    assert scene.then("play 1").belief(CATHY, 4) == "b3"


def test_not_off_the_chop_nor_at_level_13():
    assert (
        pushed(14, "r4 r3 g2 y1 b3").plays(CATHY) == pushed(13, "r4 r3 b3 g2 y1").plays(CATHY) == []
    )


def test_the_card_does_not_wait_for_a_play_that_comes_after_its_holders_turn():
    hands = ("-- -- -- -- --", "r4 r3 b3 g2 y1", "-- -- -- -- r2")
    scene = Midgame(14, *hands, stacks="r1 y1 g1 b1 p1")
    assert scene.then("Cathy red", "discard 1", "discard 1", "Bob 1").plays(BOB) == [4]
