from tests.conventions.scenes import BOB, Scene


def test_a_playable_chop_is_protected_while_no_twin_is_in_sight():
    hands = ("y4 b4 g4 p4 y3", "b3 g3 y3 p3 r1")
    assert Scene("hgroup-1", *hands, "r4 y4 b4 g4 p4").is_endangered(BOB)
    assert not Scene("hgroup-1", *hands, "r4 r1 b4 g4 p4").is_endangered(BOB)
