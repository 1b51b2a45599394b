from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, clue):
    hands = ("-- -- -- -- --", "r2 -- -- -- --", "r4 r3 g1 b3 b4")
    return Midgame(level, *hands, stacks="r1 y1 g1").then(clue)


def test_any_blind_play_shows_the_focus_to_be_trash():
    scene = clued(14, "Cathy 1")
    assert (scene.meant(), scene.plays(BOB)) == ("trash_bluff", [1])
    scene.then("play 1")
    assert (scene.plays(BOB), scene.plays(CATHY), scene.moved(CATHY)) == ([], [], [4, 5])


def test_not_if_the_focus_would_look_useful_nor_at_level_13():
    assert clued(14, "Cathy green").meant() is clued(13, "Cathy 1").meant() is None
