from tests.conventions.scenes import BOB, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y3", "y4 r2 b4 g4 p4", "r1 g3 y3 p3 b3")


def test_the_receiver_waits_for_a_later_player():
    scene = Scene("hgroup-2", *HANDS).then("Bob red")
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([], [1])


def test_at_level_1_the_clue_is_false():
    assert not Scene("hgroup-1", *HANDS).appraise("Bob red").is_true
