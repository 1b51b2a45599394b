from tests.conventions.scenes import BOB, Scene

DULL, ALSO_DULL = "y4 b4 g4 r4 y3", "r4 y4 b4 g4 g3"
REVERSED = "Reversed (5 Suits)"


def scene(bob, profile="hgroup-2", variant=REVERSED):
    return Scene(profile, DULL, bob, ALSO_DULL, variant=variant)


def test_one_on_the_chop_may_save_the_reversed_one_and_the_others_play():
    saved = scene("b3 r1 y3 r3 p1").then("Bob 1")
    assert (saved.sense(), saved.plays(BOB)) == ("save", [2])
    assert not scene("b3 g3 y3 r3 p1").appraise("Bob purple").is_true


def test_a_reversed_two_is_owed_no_save():
    assert not scene("b3 g3 y3 r3 p2").is_endangered(BOB)


def test_a_reversed_five_is_got_by_colour():
    assert scene("b3 p5 y3 r3 g3").then("Bob purple").plays(BOB) == [2]
    assert scene("b3 p5 y3 r3 g3").then("Bob 5").plays(BOB) == []


def test_unless_it_is_white():
    white = scene("b3 w5 y3 r3 g3", variant="White Reversed (5 Suits)")
    assert white.then("Bob 5").plays(BOB) == [2]


def test_one_moves_the_chop_once_only_the_reversed_one_is_left():
    hands = ("r1 y1 g1 b1 y3", "b3 p1 y3 r3 g3")
    late = Scene("hgroup-4", *hands, variant=REVERSED)
    late.then("play 1", "Alice 1", "play 2", "Alice 3", "play 3", "Alice 3", "play 4", "Alice 3")
    assert (late.then("Bob 1").meant(), late.moved(BOB)) == ("one_chop_move", [3, 4, 5])


def test_with_three_suits_a_five_is_no_stall():
    def meant(profile):
        hands = ("r4 g4 b4 r3 g3", "b3 r5 g3 r3 b4")
        return Scene(profile, *hands, variant="3 Suits").then("Bob 5").meant()

    assert meant("hgroup-5") == "five_stall" != meant("hgroup-11")
