from tests.conventions.scenes import BOB, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y3", "g1 r1 y3 p3 b3", "y4 r2 b4 g4 p4")


def test_the_holder_plays_on_until_the_link_appears():
    scene = Scene("hgroup-5", *HANDS)
    assert scene.appraise("Cathy red").is_sound
    scene.then("Cathy red", "play 1")
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([2], [])


def test_below_level_5_the_holder_stops():
    assert Scene("hgroup-4", *HANDS).then("Cathy red", "play 1").plays(BOB) == []


def test_a_cover_that_would_not_play_makes_the_clue_false():
    scene = Scene("hgroup-5", HANDS[0], "g2 r1 y3 p3 b3", HANDS[2])
    assert scene.appraise("Cathy red").misplays
