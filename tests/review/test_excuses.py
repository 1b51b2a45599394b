"""Excuses hold only where their reason does."""

import pytest

from hanabi_logs.evaluation import Candidates
from hanabi_logs.review.judge.verdicts import judge, passes
from tests.conventions.midgame import Midgame
from tests.conventions.scenes import Scene

IDLE = "-- -- -- -- --"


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


def test_a_false_clue_is_not_forced_where_a_true_one_saves_the_same_card():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 p3 y2 r2").then("Bob red")
    assert (scene.ruling(1).verdict, scene.ruling(1).kind) == ("mistake", "misleading_clue")


def test_without_good_touch_a_card_whose_twin_has_been_played_is_a_gamble():
    scene = Scene("basics", "y1 b4 g4 p4 y3", "b3 g1 y1 p3 r3").guessed()
    scene.then("Bob 1", "Alice yellow", "play 1", "play 3")
    assert scene.ruling(4).verdict != "mistake"
    assert "It had been safe to play earlier" in scene.text(4)


@pytest.mark.parametrize(("lead", "verdict"), [(0, "gamble"), (0.2, "mistake")])
def test_a_bad_touch_is_excused_where_no_clean_move_is_worth_more(monkeypatch, lead, verdict):
    monkeypatch.setattr(Candidates, "lead", lambda *_: lead)
    scene = Midgame(1, IDLE, "b3 r1 b3 b4 b4", "b1 b1 -- -- --").then("Cathy blue")
    (ruling,) = judge(scene.hearing.case.decisions[1])
    assert (ruling.kind, ruling.verdict) == ("bad_touch", verdict)


def test_the_better_move_for_a_missed_save_keeps_that_card():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "b3 g3 p3 y3 r5", "r3 b3 g3 p4 g5")
    decision = scene.then("Bob 3").hearing.case.decisions[1]
    other_save, red_five = scene.move("Cathy 3"), scene.order(1, 5)
    assert not passes(decision, other_save, saving=red_five)
    assert passes(decision, scene.move("Bob 5"), saving=red_five)
