from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, DONALD, Scene


def clued(level, cathys="--", stacks=""):
    hands = ("-- -- -- --", "-- -- -- g1", f"{cathys} -- -- --", "r3 b4 r2 r3")
    return Midgame(level, *hands, stacks=stacks).then("Donald 4")


def test_the_fourth_finesse_position_is_played():
    scene = clued(23)
    assert (scene.meant(), scene.plays(BOB)) == ("four_charm", [4])
    assert (scene.then("play 4").plays(DONALD), scene.mistakes()) == ([], [])


def test_a_double_bluff_or_a_double_finesse_comes_first():
    assert clued(23, "y1").plays(BOB) == clued(23, stacks="b1").plays(BOB) == [1]


def test_level_22_does_not_play_it():
    assert 4 not in clued(22).plays(BOB)


def test_cards_in_a_teammates_finesse_position_are_not_counted():
    hands = ("p4 y4 g4 y3", "b1 b2 g3 p3", "b3 g4 y3 p4", "b4 p3 g3 y4")
    scene = Scene("hgroup-23", *hands)
    assert scene.appraise("Donald blue").is_sound
    assert scene.then("Donald blue").plays(BOB) == [1]


def test_a_playable_card_in_the_receivers_finesse_position_makes_it_a_double_bluff():
    scene = Scene("hgroup-23", "p4 y4 g4 y3 p3", "y1 b3 g3 b1 p3", "g1 r4 b3 g3 y3").then("Cathy 4")
    assert (scene.meant(), scene.plays(BOB)) == ("double_bluff", [1])
