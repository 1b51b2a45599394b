from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY, DONALD


def bluffed(level, bobs_card):
    hands = ("-- -- -- --", f"{bobs_card} -- -- --", "y1 -- -- --", "r3 b2 r4 r3")
    return Midgame(level, *hands).then("Donald 2", "play 1")


def test_a_second_blind_play_undoes_the_false_connection():
    scene = bluffed(15, "r1")
    assert (scene.plays(CATHY), scene.belief(DONALD, 2)) == ([1], "r2")
    scene.then("play 1")
    assert (scene.belief(DONALD, 2), scene.mistakes()) == ("g2 b2 p2", [])


def test_not_after_a_true_finesse_nor_at_level_14():
    assert bluffed(15, "b1").plays(CATHY) == []
    assert bluffed(14, "r1").clue(1).reading == "unknown"
