"""A finding says why: what a player went by, and how a better move would have worked."""

from hanabi_logs.review.voice.speaker import with_your
from tests.conventions.midgame import Midgame
from tests.conventions.scenes import Scene

IDLE = "-- -- -- -- --"


def test_a_blind_misplay_is_explained_by_the_clue_to_a_teammate():
    scene = Midgame(1, IDLE, "b3 -- -- -- b4", "-- r2 -- -- --").then("Cathy red", "play 1")
    assert "Bob would take their own slot 1 for the missing card" in scene.text(1)
    assert "pointed at Cathy's red 2, which could not be played yet" in scene.text(2)
    assert "Bob took the card in slot 1, their newest without a clue, for the red 1" in scene.text(
        2
    )


def test_a_misplay_after_a_missed_finesse_names_the_player_who_let_it_pass():
    scene = Midgame(1, IDLE, "r1 b3 b3 b4 b4", "-- r2 -- -- --")
    scene.then("Cathy red", "discard 5", "play 2")
    assert "Bob was meant to play the card in slot 1" in scene.text(2)
    assert "That was Bob, with the red 1, but they did not play it" in scene.text(3)


def test_the_misplay_of_a_duplicate_says_that_its_twin_was_played_first():
    scene = Midgame(1, "b3 b3 b4 b4 --", "r1 r1 -- -- --")
    scene.then("Bob 1", "play 2", "discard 5", "play 2")
    assert "had touched it, but the other red 1 was played first" in scene.text(4)


def test_a_better_clue_that_works_by_a_finesse_says_how():
    scene = Midgame(1, IDLE, "r1 b3 b3 b4 b4", "b2 r2 -- -- --").then("Cathy blue")
    assert scene.ruling(1).better in (scene.move("Cathy red"), scene.move("Cathy 2"))
    assert "tells Bob to play the red 1 without being clued (a finesse)" in scene.text(1)


def test_a_clue_that_is_false_whichever_card_it_is_about_causes_the_strike():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y5", "r3 b1 g3 p3 r4").guessed()
    assert scene.then("Bob red", "play 1").rulings() == [
        (1, "mistake", "misleading_clue", 1),
        (2, "consequence", "strike", 1),
    ]


def test_where_both_went_by_the_newer_card_the_one_who_did_not_wait_is_at_fault():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y5", "r2 b3 g3 p3 r4", "r1 y3 b3 p4 g4").guessed()
    verdicts = {turn: verdict for turn, verdict, *_ in scene.then("Bob red", "play 1").rulings()}
    assert verdicts == {2: "mistake"}
    assert "should have waited for Cathy's red 1" in scene.text(2)


def test_a_player_named_you_gets_english():
    assert with_your("You was about to. You's red 2, and You's 5") == (
        "You were about to. Your red 2, and your 5"
    )


def test_a_false_clue_is_not_forced_where_a_true_one_saves_the_same_card():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 p3 y2 r2").then("Bob red")
    assert (scene.ruling(1).verdict, scene.ruling(1).kind) == ("mistake", "misleading_clue")


def test_without_good_touch_a_card_whose_twin_has_been_played_is_a_gamble():
    scene = Scene("basics", "y1 b4 g4 p4 y3", "b3 g1 y1 p3 r3").guessed()
    scene.then("Bob 1", "Alice yellow", "play 1", "play 3")
    assert scene.ruling(4).verdict != "mistake"
    assert "It had been safe to play earlier" in scene.text(4)
