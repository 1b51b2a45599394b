from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def pushed(level, newest="b3"):
    hands = ("-- -- -- -- --", f"{newest} b4 b4 r2 b1", "g2 -- -- -- --")
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Bob 1")


def test_a_push_of_a_card_that_had_a_clean_clue_gets_a_blind_play_too():
    scene = pushed(24)
    assert (scene.meant(), scene.plays(BOB), scene.plays(CATHY)) == (
        "unnecessary_ignition",
        [4],
        [1],
    )


def test_not_if_the_card_was_out_of_reach_nor_at_level_23():
    assert pushed(24, "r2").plays(CATHY) == pushed(23).plays(CATHY) == []
