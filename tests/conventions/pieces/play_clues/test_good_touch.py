from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, Scene


def test_a_touched_card_is_neither_played_nor_gotten_already():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 r1 r4 y3 p3").then("Bob red")
    assert scene.belief(BOB, 3) == "r2 r3 r4 r5"


def test_a_second_one_is_played_without_another_clue():
    hands = ("y4 b4 g4 p4 y3", "b3 r1 g1 y3 p3")
    assert Scene("hgroup-1", *hands).then("Bob 1", "play 2").plays(BOB) == [3]
    assert Scene("basics", *hands).then("Bob 1", "play 2").plays(BOB) == []


def test_touching_a_duplicate_is_a_bad_touch():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 r1 r1 y3 p3")
    assert scene.appraise("Bob red").bad_touches == (scene.order(BOB, 3),)


def test_of_two_cards_that_could_only_be_the_same_one_the_leftmost_is_played():
    hands = ("-- -- -- -- --", "r4 r5 r1 b4 b3")
    assert Midgame(1, *hands, stacks="r3").then("Bob red", "play 1").plays(BOB) == [2]
