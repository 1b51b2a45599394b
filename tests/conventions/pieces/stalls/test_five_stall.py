from tests.conventions.scenes import BOB, Scene


def test_a_five_off_the_chop_asks_for_nothing_in_the_early_game():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "b3 r5 g3 r3 p3").then("Bob 5")
    assert (scene.sense(), scene.plays(BOB)) == ("stall", [])


def test_after_the_first_discard_it_is_no_stall():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y5", "b3 r5 g3 r3 p2")
    assert scene.then("Bob 2", "Alice 5", "discard 4", "Alice 5", "Bob 5").sense() != "stall"
