from tests.conventions.scenes import BOB, CATHY, DONALD, Scene

DULL = "y4 b4 g4 p4 y3"


def test_one_clue_may_ask_for_two_blind_plays():
    scene = Scene("bga", DULL, "r1 r2 g3 p3 b3", "y4 r3 b4 g4 p4").then("Cathy red", "play 1")
    assert scene.plays(BOB) == [2]


def test_a_receiver_may_be_finessed():
    assert Scene("bga", DULL, "r1 r2 g3 p3 b3", "r4 y4 b4 g4 p4").then("Bob 2").plays(BOB) == [1]


def test_a_player_after_the_next_may_be_bluffed():
    hands = ("y4 b4 g4 p4", "g3 y3 p3 b3", "b1 y4 g4 p4", "r2 y3 b4 g3")
    scene = Scene("bga", *hands).then("Donald red")
    assert scene.meant() == "distant_bluff"
    scene.then("discard 4", "play 1")
    assert (scene.belief(DONALD, 1), scene.plays(DONALD), scene.plays(CATHY)) == ("r2", [], [])
    assert [ruling for ruling in scene.rulings() if ruling[1] == "mistake"] == []
    assert Scene("hgroup-11", *hands).then("Donald red").meant() is None


def test_a_card_on_two_chops_may_be_saved():
    bob = "b2 g2 y2 p2 r3"
    assert Scene("bga", DULL, bob, "r4 y4 b4 g4 r3").appraise("Bob 3").is_sound
    assert not Scene("bga", DULL, bob, "r4 y4 b4 r3 g4").appraise("Bob 3").is_true


def test_ones_are_played_oldest_first_even_if_one_was_drawn():
    def plays(profile):
        scene = Scene(profile, DULL, "g3 b1 y3 p3 b3", draws="r1")
        return scene.then("Bob green", "discard 5", "Bob 1").plays(BOB)

    assert (plays("bga"), plays("hgroup-3")) == ([3, 1], [1, 3])
