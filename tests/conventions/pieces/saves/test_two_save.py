from tests.conventions.scenes import BOB, Scene


def test_a_lone_two_on_the_chop_is_saved_by_number():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 r2", "r4 y4 b4 g4 p4")
    assert scene.is_endangered(BOB)
    assert scene.appraise("Bob 2").is_sound


def test_not_while_its_twin_shows_in_another_hand():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 r2", "r4 r2 b4 g4 p4")
    assert not scene.is_endangered(BOB)
    assert not scene.appraise("Bob 2").is_true


def test_unless_both_are_on_chops():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 r2", "r4 b4 g4 p4 r2")
    assert scene.appraise("Bob 2").is_sound


def test_bga_saves_no_twos_at_a_large_table():
    scene = Scene("bga", "y4 b4 g4 p4", "b3 g3 y3 r2", "r4 b4 g4 p4", "r3 y3 b3 g3")
    assert not scene.is_endangered(BOB)
