"""How later moves change what a seat believes, whatever the convention."""

from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, CATHY

IDLE = "b3 -- -- -- --"


def test_a_finessed_player_still_knows_the_card_after_the_focus_is_discarded():
    scene = Midgame(2, IDLE, "r2 -- -- -- --", "r1 -- -- -- --").then("Bob red", "discard 1")
    assert scene.plays(CATHY) == [1]


def test_a_blind_play_that_nothing_explains_takes_back_the_clue_just_given():
    scene = Midgame(11, IDLE, "-- b1 -- -- --", "r5 -- -- -- --").then("Cathy red")
    assert scene.plays(CATHY) == [1]
    assert scene.then("play 2").plays(CATHY) == []


def test_no_misplay_is_expected_of_one_who_discarded_in_its_place():
    scene = Midgame(3, IDLE, "r4 -- -- -- b4", IDLE).then("Bob red")
    assert scene.mind(ALICE).outlook.misplays == (scene.order(BOB, 1),)
    assert scene.then("discard 5").mind(ALICE).outlook.misplays == ()


def test_under_a_guess_a_player_keeps_a_finesse_in_mind_through_one_clue_but_not_two():
    scene = Midgame(2, "g1 y1 -- -- --", "r1 -- -- -- --", "r2 -- -- -- --").guessed()
    assert scene.then("Cathy red", "Alice yellow").plays(BOB) == [1]
    assert scene.then("discard 5", "play 2", "Alice green").plays(BOB) == []


def test_under_a_guess_a_rare_convention_is_believed_if_nothing_else_explains_a_clue():
    scene = Midgame(25, IDLE, "-- -- b1 -- --", "r1 -- -- -- --", stacks="r1").guessed()
    assert scene.then("Cathy red").plays(BOB) == [3]


def test_a_receiver_who_misplays_at_once_saw_no_finesse():
    scene = Midgame(2, IDLE, "r2 -- -- -- --", "b4 -- -- -- --").then("Bob red")
    assert scene.plays(CATHY) == [1]
    assert scene.then("play 1").plays(CATHY) == []
