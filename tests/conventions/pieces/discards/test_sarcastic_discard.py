from tests.conventions.scenes import ALICE, Scene


def after_discarding_a_known_twin(profile):
    scene = Scene(profile, "y4 b4 g4 p4 r2", "b3 g3 y3 p3 r2")
    return scene.then("Bob 2", "Alice 2", "Bob red", "Alice 4", "Bob 3", "discard 5")


def test_it_names_a_teammates_touched_card():
    assert after_discarding_a_known_twin("hgroup-3").belief(ALICE, 5) == "r2"


def test_below_level_3_it_says_nothing():
    assert after_discarding_a_known_twin("hgroup-2").belief(ALICE, 5) != "r2"
