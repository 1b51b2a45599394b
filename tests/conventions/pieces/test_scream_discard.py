from tests.conventions.scenes import ALICE, Scene

HANDS = ("y4 b4 g4 p4 y5", "b3 r1 g3 y3 p3")


def test_a_discard_in_place_of_a_play_keeps_the_next_player_from_discarding():
    assert Scene("bga", *HANDS).then("Bob red", "discard 5").mind(ALICE).is_busy(ALICE)


def test_it_means_nothing_in_hgroup_levels_1_to_5():
    assert not Scene("hgroup-5", *HANDS).then("Bob red", "discard 5").mind(ALICE).is_busy(ALICE)
