from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, Scene


def late_five(bob):
    scene = Scene("hgroup-4", "y4 b4 g4 p2 y5", bob)
    return scene.then("Bob 2", "Alice 5", "discard 3", "Alice 2", "Bob 5")


def test_a_five_next_to_the_chop_moves_it():
    scene = late_five("b3 g3 r5 r3 p2")
    assert (scene.sense(), scene.chop(BOB)) == ("chop_move", 2)


def test_a_five_further_away_does_not():
    assert late_five("b3 r5 g3 r3 p2").chop(BOB) == 4


def test_under_a_guess_a_teammate_who_sees_trash_on_that_chop_takes_it_for_a_finesse():
    def bobs_plays(chop):
        hands = ("-- -- -- -- --", "r4 -- -- -- --", f"-- -- -- r5 {chop}")
        return Midgame(4, *hands, stacks="r3", discarded="y1").guessed().then("Cathy 5").plays(BOB)

    assert (bobs_plays("r1"), bobs_plays("b3")) == ([1], [])
