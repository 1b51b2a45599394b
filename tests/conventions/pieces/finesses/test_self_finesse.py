from tests.conventions.scenes import BOB, Scene


def test_with_no_other_reading_the_receiver_plays_blind():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "r1 r2 y3 p3 b3").then("Bob 2")
    assert scene.plays(BOB) == [1]
    assert scene.then("play 1").belief(BOB, 2) == "r2"


def test_a_reverse_reading_comes_first():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "r1 r2 y3 p3 b3", "b1 y4 b4 g4 p4").then("Bob 2")
    assert (scene.belief(BOB, 2), scene.plays(BOB)) == ("b2", [])
