"""Chances that were missed. The tests set the evaluator's lead, so no weights matter."""

from hanabi_logs.evaluation import Candidates
from hanabi_logs.review import Settings, review_game
from tests.conventions.midgame import Midgame

IDLE = "-- -- -- -- --"


def chances(scene, monkeypatch, lead=0.2):
    """`lead` is what every other move is worth, over the one made."""
    monkeypatch.setattr(Candidates, "lead", lambda _, move, other: lead * (move != other))
    review = review_game(scene.replay, Settings(conventions=scene.profile.name))
    return [row for row in review.findings if row.verdict == "inaccuracy"]


def finesse_passed_over():
    return Midgame(1, IDLE, "r1 b3 b3 b4 b4", "-- r2 -- -- --").then("Bob red", "play 1")


def test_a_finesse_that_was_there_is_named(monkeypatch):
    (row,) = chances(finesse_passed_over(), monkeypatch)
    assert (row.turn, row.kind, row.points) == (1, "finesse_not_given", 0)
    assert "gets the red 1 and red 2 played" in row.text


def test_nothing_is_named_where_the_evaluator_is_not_sure(monkeypatch):
    assert chances(finesse_passed_over(), monkeypatch, lead=0) == []


def test_a_playable_card_left_for_rounds_is_named_once(monkeypatch):
    scene = Midgame(1, "b3 b3 b4 b4 --", "-- -- r1 -- --", draws="r3 r3 r4 r4 y1 y1")
    scene.then(*["discard 1"] * 6)
    (row,) = [row for row in chances(scene, monkeypatch) if "red 1" in row.text]
    assert row.kind == "clue_not_given"
    assert "turns 1, 3 and 5" in row.text


def test_a_play_that_is_sat_on_is_named_once(monkeypatch):
    scene = Midgame(1, "b3 b3 b4 b4 --", "-- -- r1 -- --", draws="r3 r3 r4 r4", tokens=1)
    scene.then("Bob 1", "discard 5", "Bob red", "discard 5", "Bob 1", "play 5")
    (row,) = chances(scene, monkeypatch)
    assert (row.kind, row.seat) == ("play_put_off", 1)
    assert "held it until turn 6. On turns 2 and 4, playing it" in row.text
