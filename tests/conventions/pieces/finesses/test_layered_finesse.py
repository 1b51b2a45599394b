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


def test_a_second_finesse_waits_for_the_first():
    hands = ("y4 g4 p4 y3", "g3 y3 p3 p3", "r1 b1 g3 y4", "r2 b2 g4 p4")
    scene = Scene("hgroup-5", *hands).then("Donald red", "Donald blue")
    assert scene.plays(CATHY) == [1]
    assert (scene.then("play 1").plays(CATHY), scene.belief(CATHY, 2)) == ([2], "b1")


def test_a_second_finesse_waits_even_for_a_card_drawn_since_the_first():
    hands = ("y4 g4 p4 y5", "g3 y3 p3 p3", "g1 r1 g3 y4", "r2 b2 g4 p4")
    scene = Scene("hgroup-5", *hands, draws="b1")
    scene.then("Donald red", "Alice 5", "play 1", "discard 4", "Donald blue", "discard 4")
    assert scene.plays(CATHY)[0] == 2


def test_a_second_finesse_moves_along_when_the_first_turns_out_to_be_layered():
    hands = ("y4 g4 p4 y3", "g3 y3 p3 p3", "g1 r1 b1 y4", "r2 b2 g4 p4")
    scene = Scene("hgroup-5", *hands).then("Donald red", "Donald blue", "play 1")
    assert (scene.plays(CATHY), scene.belief(CATHY, 2), scene.belief(CATHY, 3)) == ([2], "r1", "b1")


def test_a_second_finesse_stands_while_the_first_waits_for_a_teammate():
    hands = ("y4 g4 p4 y3", "g3 y3 p3 p3", "r2 b1 g3 y4", "r1 r4 g4 p4", "r3 b2 g2 y2")
    scene = Scene("hgroup-5", *hands).then("Emily red", "Emily blue")
    assert scene.plays(CATHY) == []
    scene.then("discard 4", "play 1")
    assert (scene.plays(CATHY), scene.belief(CATHY, 3)) == ([2], "b1")


def cover_played_after(one):
    """Cathy is finessed for the red 1, which lies behind a green 2. Bob plays a 1 first."""
    scene = Scene("hgroup-5", "y3 b4 g4 p4 y5", f"r2 b4 y3 p3 {one}", "g2 r1 b3 g3 p5")
    return scene.then("Bob 1", "Cathy 5", "Alice 5", "Bob red", "play 5", "play 1")


def test_the_holder_plays_on_if_a_cover_became_playable_only_after_the_clue():
    assert cover_played_after("g1").plays(CATHY) == [2]


def test_but_not_if_it_misplays():
    assert cover_played_after("b1").plays(CATHY) == []
