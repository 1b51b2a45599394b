from tests.conventions.scenes import BOB, Scene


def test_a_color_means_the_leftmost_card_even_with_the_chop_touched():
    scene = Scene("bga", "y4 b4 g4 p4 y3", "r1 b3 g3 p3 r3").then("Bob red")
    assert scene.plays(BOB) == [1]


def test_a_number_that_may_be_a_save_is_about_the_chop():
    scene = Scene("basics", "y4 b4 g4 p4 y3", "r5 b3 g3 p3 b5").then("Bob 5")
    assert (scene.focus(), scene.sense()) == (5, "save")
