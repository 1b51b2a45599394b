from dataclasses import replace

import pytest

from hanabi_logs.conventions import Correction
from hanabi_logs.conventions.model.correction import MISCLICK, PLAIN
from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.alternatives import alternatives_to
from hanabi_logs.rules import HanabiLogsError
from tests.board.games import BOBS_NEWEST, finesse, thrown_five, two_saved_or_finessed
from tests.conventions.scenes import Scene

LEVEL_2 = Settings(conventions="hgroup-2")


def review_of(replay, *corrections, settings=LEVEL_2):
    return review_game(replay, replace(settings, corrections=corrections))


def ledger(review):
    return [
        (f.turn, f.verdict, f.kind, f.cause_turn) for f in review.findings if f.seat is not None
    ]


@pytest.mark.parametrize("settings", [LEVEL_2, Settings().pinned_to("hgroup")])
def test_another_interpretation_changes_what_is_believed_from_that_turn_on(settings):
    replay = Replay(two_saved_or_finessed())
    ours = review_of(replay, settings=settings)
    save, other, *_ = alternatives_to(ours, 1)
    assert (save.correction.meaning, save.is_ours, other.is_ours) == ("two_save", True, False)
    theirs = review_of(replay, other.correction, settings=settings)
    assert [review.turns[1].convention for review in (ours, theirs)] == ["two_save", "finesse"]
    before, after = ours.judgement.beliefs, theirs.judgement.beliefs
    assert before[0] == after[0]
    assert [beliefs[1][BOBS_NEWEST].finessed for beliefs in (before, after)] == [False, True]
    assert "The team's corrections: turn 1 was a finesse." in theirs.notes
    assert alternatives_to(theirs, 1) == alternatives_to(ours, 1)


def test_the_later_moves_are_judged_by_the_teams_reading():
    replay = Replay(two_saved_or_finessed())
    assert 2 not in [turn for turn, *_ in ledger(review_of(replay))]
    corrected = review_of(replay, Correction(1, "finesse", (BOBS_NEWEST,)))
    assert ledger(corrected) == [(2, "mistake", "missed_finesse", 2)]


def test_a_misclicked_clue_blames_neither_its_giver_nor_the_one_who_believed_it():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "r3 g1 y3 p3 b3").then("Bob red", "play 1")
    assert ledger(review_of(scene.replay))[0] == (1, "mistake", "misleading_clue", 1)
    review = review_of(scene.replay, Correction(1, MISCLICK))
    assert ledger(review) == [(1, "luck", "misclick", 1), (2, "consequence", "strike", 1)]
    strike = next(finding for finding in review.findings if finding.kind == "strike")
    assert "could not know that Alice's red clue to Bob on turn 1" in strike.text
    assert review.turns[1].convention is None
    assert "misclick" in review.judgement.clues[0].meant


@pytest.mark.parametrize("conventions", ["none", "hgroup-1", "auto"])
def test_a_misclick_keeps_its_price(conventions):
    settings = Settings(conventions=conventions)
    review = review_of(Replay(thrown_five()), Correction(2, MISCLICK), settings=settings)
    assert (2, "luck", "misclick", 2) in ledger(review)
    assert [(f.turn, f.points) for f in review.findings if f.points] == [(2, 1)]


def test_a_clue_that_was_no_signal_asks_for_no_play():
    review = review_of(Replay(finesse()), Correction(1, PLAIN))
    assert review.turns[1].convention == "stall"
    assert not any(belief.finessed for belief in review.judgement.beliefs[1].values())


def test_a_meaning_that_the_conventions_lack_is_noted_and_changes_nothing():
    replay = Replay(two_saved_or_finessed())
    review = review_of(replay, Correction(1, "five_chop_move", (3,)))
    assert review.judgement == review_of(replay).judgement
    assert any("this review cannot read the game so" in note for note in review.notes)


def test_without_conventions_a_move_can_only_be_a_misclick():
    review = review_of(Replay(thrown_five()), settings=Settings(conventions="none"))
    assert [one.correction for one in alternatives_to(review, 2)] == [Correction(2, MISCLICK)]
    with pytest.raises(HanabiLogsError, match="no move on turn 0"):
        alternatives_to(review, 0)
