"""How later moves change what a seat believes, whatever the convention."""

from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, CATHY, DONALD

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


def test_under_a_guess_a_finesse_is_given_up_after_two_other_plays():
    hands = ("-- -- -- -- --", "b4 b3 y1 g1 b1", "r3 -- -- -- --")
    scene = Midgame(2, *hands, stacks="r1", draws="r2 r4 r4 b4 b3").guessed()
    scene.then("Bob 1", "play 5", "discard 5", "Cathy red", "play 5")
    assert scene.plays(BOB) == [2, 5]
    assert scene.then("discard 5", "discard 5", "play 5").plays(BOB) == []


def test_a_blind_play_answers_the_clue_that_named_it_and_not_a_later_one_that_may_be_a_bluff():
    hands = ("b4 b3 r5 b2", "g2 g2 y2 y2", "p2 b4 g4 g4", "p3 y3 g3 p4")
    scene = Midgame(11, *hands, stacks="r3 p1", discarded="y4")
    assert scene.then("Donald 4", "Alice 5", "play 1").plays(DONALD) == [1]


def test_under_a_guess_a_focus_is_not_the_card_that_its_holder_played_from_another_slot():
    scene = Midgame(2, IDLE, "r1 -- -- -- r5", IDLE).then("Bob red", "play 1")
    assert scene.belief(BOB, 5) == "r1"
    assert scene.guessed().belief(BOB, 5) == "r2 r3 r4 r5"


def test_under_a_guess_a_receiver_takes_up_a_finesse_again_if_the_blind_play_comes_late():
    hands = ("g1 -- -- -- --", "r2 -- -- -- --", "r1 -- -- -- --")
    scene = Midgame(2, *hands).guessed().then("Bob red", "discard 5", "Alice green")
    assert scene.belief(BOB, 2) == "r1"
    assert scene.then("play 1", "Alice 4", "play 1").belief(BOB, 2) == "r2"


def test_another_late_blind_play_does_not_bring_it_back():
    hands = ("g1 -- -- -- --", "r2 -- -- -- --", "r1 b1 -- -- --")
    scene = Midgame(2, *hands).guessed().then("Bob red", "discard 5", "Alice green")
    assert scene.then("play 1", "Alice 4", "play 2").belief(BOB, 2) == "r1"


def test_under_a_guess_a_prompt_stands_through_two_clues_but_not_a_discard():
    hands = ("g1 y1 -- -- --", "r1 r2 -- -- --", "r3 -- -- -- --")
    opening = ("Bob red", "play 1", "discard 5", "Cathy red", "Alice green", "discard 5", "play 1")
    assert Midgame(2, *hands).guessed().then(*opening, "Alice yellow").plays(BOB) == [2]
    assert Midgame(2, *hands).guessed().then(*opening, "discard 5").plays(BOB) == []
