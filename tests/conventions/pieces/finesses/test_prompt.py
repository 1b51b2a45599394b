from tests.conventions.scenes import BOB, Scene


def prompted(bob):
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", bob, "r4 r3 b4 g4 p5")
    return scene.then("Bob red", "play 2", "Alice 5", "Cathy 5", "Cathy 5", "Alice 5")


def test_the_leftmost_touched_card_that_fits_is_asked():
    scene = prompted("b3 r1 r2 r4 p3")
    assert scene.plays(BOB) == []
    assert scene.appraise("Cathy 3").is_sound
    assert (scene.then("Cathy 3").plays(BOB), scene.belief(BOB, 3)) == ([3], "r2")


def test_a_clue_that_would_prompt_the_wrong_card_is_false():
    scene = prompted("b3 r1 r4 r2 p3")
    assert scene.order(BOB, 3) in scene.appraise("Cathy 3").misplays
