from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def moved(level, chop="r2"):
    hands = ("-- -- -- -- --", "g2 -- -- -- --", f"b4 b4 b3 b1 {chop}")
    return Midgame(level, *hands, stacks="r1 y1 g1 b1 p1").then("Cathy 1")


def test_the_next_player_plays_blind_and_then_the_moved_card_plays():
    scene = moved(21)
    assert (scene.meant(), scene.plays(BOB)) == ("chop_move_ignition", [1])
    assert (scene.then("play 1").plays(CATHY), scene.mistakes()) == ([5], [])


def test_not_if_the_card_cannot_play_nor_at_level_20():
    assert moved(21, "r3").meant() == moved(20).meant() == "trash_chop_move"
