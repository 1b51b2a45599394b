from tests.conventions.scenes import BOB, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y3", "g1 r4 y3 p3 b3", "y4 r2 b4 g4 p4")


def test_an_unrelated_blind_play_ends_it_and_the_focus_is_held():
    scene = Scene("bga", *HANDS)
    assert scene.appraise("Cathy red").is_true
    scene.then("Cathy red", "play 1")
    assert (scene.plays(BOB), scene.plays(CATHY), scene.belief(CATHY, 2)) == ([], [], "r2")
    assert scene.clue(1).reading == "bluff"


def test_a_level_5_reader_accuses_nobody_of_it():
    scene = Scene("hgroup-5", *HANDS).then("Cathy red", "play 1", "discard 5")
    assert scene.clue(1).verdict == "unclassified"
    assert scene.rulings() == []
