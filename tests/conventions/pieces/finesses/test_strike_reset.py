from tests.conventions.scenes import BOB, Scene


def after_a_failed_prompt(profile):
    scene = Scene(profile, "y4 b4 g4 p4 y5", "b3 r1 r4 g3 p3", "b4 r3 y4 g4 p5", draws="r2")
    return scene.then("Bob red", "play 2", "Alice 5", "Cathy 3", "play 3")


def test_after_a_failed_prompt_the_finesse_position_is_played():
    assert after_a_failed_prompt("hgroup-2").plays(BOB) == [2]


def test_at_level_1_it_is_not():
    assert after_a_failed_prompt("hgroup-1").plays(BOB) == []
