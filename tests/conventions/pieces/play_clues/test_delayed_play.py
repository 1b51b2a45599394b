from tests.conventions.scenes import ALICE, BOB, CATHY, Scene


def test_the_focus_waits_for_a_card_that_is_already_promised():
    scene = Scene("hgroup-1", "y4 r1 g4 p4 y3", "b3 g3 y3 p3 b5", "y4 r2 b4 g4 p4")
    scene.then("Bob 5", "Alice red", "Bob 5", "Cathy red")
    assert (scene.belief(CATHY, 2), scene.plays(CATHY)) == ("r2", [])
    assert scene.then("discard 4", "discard 5", "play 2").plays(CATHY) == [3]


def test_a_receiver_first_plays_their_own_card_that_may_be_the_link():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "b3 r2 y3 r1 p3")
    scene.then("Bob 1", "Alice 5", "Bob 2")
    assert scene.plays(BOB) == [4]
    assert scene.then("play 4").belief(BOB, 3) == "r2"


def test_a_selfish_finesse_waits_for_the_givers_own_card():
    scene = Scene("hgroup-12", "r2 y4 g4 p4 y3", "r1 b4 g3 p3 b3", "r3 y4 g4 p4 b4")
    scene.then("Bob red", "Cathy red", "discard 5")
    assert (scene.belief(ALICE, 1), scene.plays(ALICE)) == ("r2", [])
    assert scene.then("discard 5", "play 1").plays(ALICE) == [2]
