from tests.conventions.scenes import Scene


def filled_in(profile):
    scene = Scene(profile, "y4 b4 g4 r1 y3", "r3 b3 g3 p3 r2")
    return scene.then("Bob 2", "Alice red", "play 4", "Alice 3", "Bob red")


def test_an_old_card_shown_to_be_playable_is_the_focus():
    assert filled_in("bga").focus() == 5


def test_in_hgroup_a_new_card_outranks_it():
    assert filled_in("hgroup-1").focus() == 1
