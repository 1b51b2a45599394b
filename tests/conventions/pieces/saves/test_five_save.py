from tests.conventions.scenes import BOB, Scene


def test_number_five_on_the_chop_is_a_save():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 r5")
    assert scene.is_endangered(BOB)
    assert (scene.then("Bob 5").sense(), scene.chop(BOB)) == ("save", 4)


def test_a_five_cannot_be_saved_by_its_color():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 r5")
    assert not scene.appraise("Bob red").is_true
