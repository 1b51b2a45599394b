from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level, cathys, clue, stacks="b1"):
    hands = ("-- -- -- -- --", "-- -- g1 -- --", cathys)
    return Midgame(level, *hands, stacks=stacks).then(clue)


def test_slot_3_is_played_and_only_the_focus_is_trash():
    scene = clued(16, "r4 b1 b4 r3 r4", "Cathy blue")
    assert scene.plays(BOB) == [3]
    scene.then("play 3")
    assert (scene.belief(CATHY, 2), scene.belief(CATHY, 3)) == ("b1", "b2 b3 b4 b5")
    assert (scene.moved(CATHY), scene.mistakes()) == ([], [])


def test_trash_that_one_blind_play_would_unmask_is_a_trash_bluff():
    assert clued(16, "r4 b1 b4 r3 r4", "Cathy 1").plays(BOB) == [1]


def test_but_not_if_a_useful_card_is_touched_with_it():
    scene = clued(16, "r4 r1 b1 r3 r4", "Cathy 1")
    assert scene.plays(BOB) == [3]
    assert scene.then("play 3").plays(CATHY) == [2]


def test_level_15_asks_for_nothing():
    assert clued(15, "r4 b1 b4 r3 r4", "Cathy blue").plays(BOB) == []
