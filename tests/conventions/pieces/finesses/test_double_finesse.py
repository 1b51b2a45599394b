from tests.conventions.scenes import BOB, CATHY, DONALD, Scene

HANDS = ("y4 b4 g4 p4", "r1 g3 y3 p3", "r2 b3 y4 p3", "b4 r3 g4 p4")


def test_two_players_each_play_blind():
    scene = Scene("hgroup-2", *HANDS).then("Donald red")
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([1], [])
    assert scene.then("play 1").plays(CATHY) == [1]
    assert scene.then("play 1").belief(DONALD, 2) == "r3"


def test_level_1_allows_one_blind_play():
    assert not Scene("hgroup-1", *HANDS).appraise("Donald red").is_true
