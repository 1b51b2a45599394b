from tests.conventions.scenes import BOB, Scene

DULL, ALSO_DULL = "y4 b4 g4 r4 y3", "r4 y4 b4 g4 g3"


def test_a_giver_with_a_free_choice_matches_the_colour_of_a_prompt():
    def plays(color):
        hands = ("y4 b4 g4 r4 y3", "r1 r3 g2 y3 b3", "g3 y4 m2 y5 g4")
        scene = Scene("hgroup-2", *hands, draws="m1 g3", variant="Rainbow (5 Suits)")
        return scene.then("Bob red", "play 1", "discard 1", f"Cathy {color}").plays(BOB)

    assert (plays("red"), plays("blue")) == ([2], [1])


def test_a_colour_promises_its_own_suit_of_a_rainbow_one():
    scene = Scene("hgroup-1", DULL, "r1 g3 y3 p3 b3", ALSO_DULL, variant="Rainbow-Ones (5 Suits)")
    assert scene.then("Bob red").belief(BOB, 1) == "r1"


def test_a_colour_again_is_about_the_rightmost_of_two_ambiguous_cards():
    hands = ("e4 o4 b4 n4 e3", "t1 m4 t2 o3 b3", "e4 o4 b4 n4 e3")
    scene = Scene("hgroup-6", *hands, draws="n3", variant="Ambiguous (6 Suits)")
    assert scene.then("Bob red", "play 1", "discard 5", "Bob red").focus() == 3


def test_blue_on_every_card_asks_for_the_second_and_marks_none():
    hands = ("i4 a4 s4 b4 n3", "i3 s1 a3 s3 b3")
    scene = Scene("hgroup-1", *hands, variant="Extremely Ambiguous (5 Suits)")
    assert scene.appraise("Bob blue").is_sound
    assert (scene.then("Bob blue").plays(BOB), scene.chop(BOB)) == ([2], 5)
