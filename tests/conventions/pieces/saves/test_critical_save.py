from tests.conventions.scenes import BOB, Scene


def with_a_red_four_gone(profile):
    scene = Scene(profile, "y4 b4 g4 p5 r4", "b3 g3 y3 r4 p2")
    return scene.then("Bob 2", "Alice 5", "discard 5", "Alice 5")


def test_a_color_on_the_chop_may_be_a_save_and_is_held():
    scene = with_a_red_four_gone("hgroup-1")
    assert scene.is_endangered(BOB)
    assert (scene.then("Bob red").belief(BOB, 4), scene.plays(BOB)) == ("r1 r4", [])


def test_on_bga_a_color_always_means_play():
    assert with_a_red_four_gone("bga").then("Bob red").plays(BOB) == [4]


def test_every_black_card_is_a_last_copy():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 k3", variant="Black (6 Suits)")
    assert scene.appraise("Bob 3").purpose == "save"
