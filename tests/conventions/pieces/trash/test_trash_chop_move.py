from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, Scene


def trash_clued(profile):
    scene = Scene(profile, "b4 g4 r1 b1 g1", "b3 r1 g3 r3 b2", variant="3 Suits")
    scene.then("Bob 2", "Alice 1", "play 5", "Alice 4", "play 5", "Alice 4", "play 5")
    return scene.then("Alice 4", "Bob 1")


def test_known_trash_moves_every_older_untouched_card():
    scene = trash_clued("hgroup-4")
    assert (scene.sense(), scene.chop(BOB)) == ("chop_move", 1)


def test_below_level_4_the_chop_stays():
    assert trash_clued("hgroup-3").chop(BOB) == 4


def test_a_card_that_was_only_deduced_does_not_make_a_new_one_trash():
    hands = ("-- -- -- -- --", "r4 r1 b4 b3 b3")
    scene = Midgame(4, *hands, stacks="r3", draws="r5").then("Bob red")
    scene.then("play 1", "Bob red")
    assert (scene.sense(), scene.plays(BOB)) == ("play", [1])
