import pytest

from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, Scene


def with_a_second_red_one(profile):
    scene = Scene(profile, "y4 b4 g4 p4 y5", "b3 g3 r1 r1 p3", draws="r3")
    return scene.then("Bob 1", "play 4")


def test_showing_a_touched_card_to_be_trash_promises_nothing_else():
    scene = with_a_second_red_one("hgroup-3").then("Bob red")
    assert (scene.sense(), scene.plays(BOB)) == ("fix", [])


def test_below_level_3_the_new_card_is_taken_for_a_play():
    assert with_a_second_red_one("hgroup-2").then("Bob red").plays(BOB) == [1]


def test_repeating_a_clue_withdraws_the_card_about_to_be_played():
    scene = with_a_second_red_one("hgroup-3")
    assert scene.plays(BOB) == [4]
    assert scene.appraise("Bob 1").fixed == (scene.order(BOB, 4),)
    assert scene.then("Bob 1").plays(BOB) == []


@pytest.mark.parametrize("profile", ["hgroup-3", "hgroup-11", "hgroup-25"])
def test_number_1_again_stops_only_the_1_that_was_next(profile):
    hands = ("y4 b4 g4 p4 y5", "b3 g1 r1 r1 p3", "y4 b4 g4 p4 y3")
    scene = Scene(profile, *hands, draws="r3 g3").then("Bob 1", "play 4", "Alice 5", "Bob 1")
    assert (scene.meant(), scene.plays(BOB)) == ("fix", [3])
    assert scene.mind(BOB).trash(BOB) == [scene.order(BOB, 4)]


def test_a_play_clue_stays_one_if_it_only_shows_a_saved_card_to_be_another_useful_one():
    hands = ("-- -- -- -- --", "b1 g2 y2 p2 b4", "-- -- -- -- r1")
    scene = Midgame(3, *hands, discarded="r4").then("Bob 4", "Cathy 1", "play 5", "Bob blue")
    assert (scene.sense(), scene.plays(BOB)) == ("play", [1])
