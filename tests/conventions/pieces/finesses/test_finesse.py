from tests.conventions.scenes import BOB, CATHY, Scene


def finessed():
    return Scene("hgroup-1", "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4").then("Cathy red")


def test_a_bystander_who_sees_no_link_plays_their_newest_card():
    scene = finessed()
    assert (scene.plays(BOB), scene.belief(BOB, 1)) == ([1], "r1")


def test_the_receiver_keeps_both_readings_until_the_blind_play():
    scene = finessed()
    assert (scene.belief(CATHY, 2), scene.plays(CATHY)) == ("r1 r2", [])
    assert scene.then("play 1").belief(CATHY, 2) == "r2"


def test_a_pass_removes_the_longer_reading():
    assert finessed().then("discard 5").belief(CATHY, 2) == "r1"
