from tests.conventions.scenes import BOB, Scene


def test_the_chop_is_the_focus_when_it_is_touched():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "r3 b3 g3 p3 r1").then("Bob red")
    assert (scene.focus(), scene.plays(BOB)) == (5, [5])


def test_off_the_chop_the_leftmost_new_card_is_the_focus():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 r1 g3 r3 p3").then("Bob red")
    assert scene.focus() == 2
