"""A finding says why: what a player went by, and how a better move would have worked."""

from hanabi_logs.review.voice.speaker import with_your
from tests.conventions.midgame import Midgame

IDLE = "-- -- -- -- --"


def test_a_blind_misplay_is_explained_by_the_clue_to_a_teammate():
    scene = Midgame(1, IDLE, "b3 -- -- -- b4", "-- r2 -- -- --").then("Cathy red", "play 1")
    assert "Bob would take their own slot 1 for the missing card" in scene.text(1)
    assert "pointed at Cathy's red 2, which could not be played yet" in scene.text(2)
    assert "Bob took the card in slot 1, which had been their newest without a clue" in scene.text(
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
    assert "tells Bob to play the red 1 first (a finesse)" in scene.text(1)


def test_a_player_named_you_gets_english():
    assert with_your("You was about to. You's red 2, and You's 5") == (
        "You were about to. Your red 2, and your 5"
    )
