from tests.conventions.scenes import BOB, Scene


def test_dealt_ones_are_played_oldest_first():
    scene = Scene("hgroup-3", "y4 b4 g4 p4 y3", "r1 b1 g3 g1 p3").then("Bob 1")
    assert (scene.focus(), scene.plays(BOB)) == (4, [4, 2, 1])


def test_a_drawn_one_comes_before_the_dealt_ones():
    scene = Scene("hgroup-3", "y4 b4 g4 p4 y5", "r1 b1 g3 b3 p5", draws="y3 g1")
    scene.then("Bob 5", "Alice 5", "discard 4", "discard 4", "Bob 1")
    assert scene.plays(BOB) == [1, 3, 2]
