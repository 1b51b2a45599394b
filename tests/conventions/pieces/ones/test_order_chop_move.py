from tests.conventions.scenes import ALICE, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y3", "r1 b1 g1 b3 p3", "r4 g3 r3 y4 b4")


def test_skipping_one_moves_the_next_players_chop():
    scene = Scene("hgroup-4", *HANDS).then("Bob 1", "play 2")
    assert (scene.chop(CATHY), scene.chop(ALICE)) == (4, 5)


def test_skipping_two_moves_the_chop_of_the_player_after():
    scene = Scene("hgroup-4", *HANDS).then("Bob 1", "play 1")
    assert (scene.chop(CATHY), scene.chop(ALICE)) == (5, 4)


def test_playing_in_order_says_nothing():
    assert Scene("hgroup-4", *HANDS).then("Bob 1", "play 3").chop(CATHY) == 5
