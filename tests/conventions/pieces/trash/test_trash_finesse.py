from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, cathys="r4 r3 g1 b3 b4"):
    hands = ("-- -- -- -- --", "b1 -- -- -- --", cathys)
    return Midgame(level, *hands, stacks="r1 y1 g1").then("Cathy 1")


def test_the_card_that_it_looks_like_is_played_blind_and_the_chop_moves():
    scene = clued(14)
    assert (scene.meant(), scene.plays(BOB)) == ("trash_finesse", [1])
    scene.then("play 1")
    assert (scene.plays(CATHY), scene.moved(CATHY), scene.mistakes()) == ([], [4, 5], [])


def test_not_if_it_also_touches_a_useful_card():
    assert clued(14, "r4 p1 g1 b3 b4").meant() != "trash_finesse"


def test_level_13_asks_for_nothing():
    assert clued(13).plays(BOB) == []


def test_the_blind_play_is_not_taken_for_the_answer_to_an_earlier_save():
    scene = Midgame(14, "b4 r3 r3 r4 r4", "g4 b1 y3 p3 b5", "y4 p4 p4 y3 g5", stacks="b3")
    scene.then("Bob 5", "Cathy 5", "Bob blue", "play 1")
    assert scene.moved(BOB) == [3, 4]
