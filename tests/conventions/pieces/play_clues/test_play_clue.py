from tests.conventions.scenes import BOB, CATHY, Scene


def test_the_focus_is_the_playable_card_that_fits():
    scene = Scene("basics", "y4 b4 g4 p4 y3", "b3 r1 g3 y3 p3").then("Bob red")
    assert (scene.belief(BOB, 2), scene.plays(BOB)) == ("r1", [2])


def test_a_color_may_mean_the_rainbow_suit():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 m1 g3 y3 p3", variant="Rainbow (6 Suits)")
    assert scene.then("Bob red").belief(BOB, 2) == "r1 m1"


def test_black_powder_starts_from_its_five():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 k5 g3 y3 p3", variant="Black Powder (6 Suits)")
    assert scene.then("Bob 5").plays(BOB) == [2]


def test_a_bystanders_blind_misplay_shows_that_the_focus_cannot_play():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 y3 p3 b3", "y4 r2 b4 g4 p4")
    assert scene.then("Cathy red").plays(CATHY) == [2]
    assert scene.then("play 1").plays(CATHY) == []


def test_a_blind_play_of_the_promised_card_shows_that_the_focus_is_another():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 r1 p3 b3", "y4 r2 b4 g4 p4")
    assert scene.then("Cathy red", "play 3").belief(CATHY, 2) == "r2 r3 r4 r5"
