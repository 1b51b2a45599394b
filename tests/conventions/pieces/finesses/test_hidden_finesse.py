from tests.conventions.scenes import BOB, Scene


def hidden(profile):
    scene = Scene(profile, "y4 b4 g4 p4 g1", "r1 y3 p3 b3 g2", "y4 r3 b4 g4 p5", draws="y2 r2")
    scene.then("Bob 2", "Alice green", "Bob 1", "play 5", "play 1", "discard 4")
    return scene


def test_after_the_wrong_prompt_plays_the_finesse_position_follows():
    scene = hidden("hgroup-5")
    assert scene.appraise("Cathy 3").is_sound
    assert scene.then("Cathy 3").plays(BOB) == [5]
    assert scene.then("play 5").plays(BOB) == [2]


def test_below_level_5_the_clue_is_not_sound():
    assert not hidden("hgroup-4").appraise("Cathy 3").is_sound
