"""Advice, and the verdicts that it gives to an ending's lost points."""

from dataclasses import replace
from random import Random

import pytest

from hanabi_logs.bots.coach import CoachedPlayer
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import Replay
from hanabi_logs.evaluation import Candidate, Candidates
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.hindsight import best_from
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.judge import ledger
from hanabi_logs.review.judge.valuations import NoLoss, Valuation
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.views.board.commentary import comments_of
from hanabi_logs.views.board.practice import Mistake, answer_to
from hanabi_logs.views.board.what_if import what_if
from tests.building import random_game, with_moves
from tests.conventions.scenes import ALICE
from tests.evaluation.endings import (
    ALICES_CHOICE,
    PROFILE,
    hasty_ending,
    last_card_scene,
    reviewed,
    untold_ending,
)
from tests.reference_data import reference_path


def candidates_in(scene):
    return Candidates.of(scene.profile, scene.mind(scene.state.to_move))


@pytest.fixture(scope="module")
def review():
    return reviewed(hasty_ending())


def test_a_play_that_takes_the_last_draw_is_worth_less_than_a_stall():
    scene = last_card_scene()
    candidates = candidates_in(scene)
    assert candidates.best.move.is_clue
    assert candidates.best.expected_score > 14.7
    assert 0.6 <= candidates.value(scene.move("play 5")).loss <= 1
    assert candidates.value(scene.move("Bob red")).loss < 0.1


def test_a_what_if_is_priced_beside_the_move_made(review):
    advice = review.turns[ALICES_CHOICE]
    line = what_if(review, [*review.replay.game.moves[: ALICES_CHOICE - 1], advice.advice])
    assert "as good as any move" in line.text
    assert f"The move made was {advice.loss:.1f} points behind the best" in line.text


def test_the_lost_point_is_an_inaccuracy_with_one_plan(review):
    (finding,) = [row for row in review.findings if row.points and row.seat is not None]
    assert (finding.turn, finding.seat, finding.points) == (ALICES_CHOICE, ALICE, 1)
    assert (finding.verdict, finding.kind) == (Verdict.INACCURACY, "stall_not_taken")
    assert finding.better_move == review.turns[ALICES_CHOICE].advice
    assert "A clue draws no card, while a draw starts the final round" in finding.text
    assert sum("the chance of 15 points" in row.text for row in review.findings) == 1


def test_a_card_that_nobody_told_its_holder_of_is_charged_to_the_turn_for_a_clue():
    findings = {row.turn: row for row in reviewed(untold_ending()).findings}
    (loss,) = [row for row in findings.values() if row.points]
    assert (loss.seat, loss.verdict) == (ALICE, Verdict.CONSEQUENCE)
    assert "not knowing that their blue 5 was playable" in loss.text
    cause = findings[loss.cause_turn]
    assert cause.verdict is Verdict.INACCURACY
    assert cause.better_move.is_clue


@pytest.mark.parametrize(
    ("loss", "no_loss", "verdict"),
    [(0, None, Verdict.LUCK), (1, NoLoss.UNKNOWN_MOVE, Verdict.UNCLASSIFIED)],
)
def test_a_loss_with_no_better_move_is_luck_unless_it_may_be_a_signal(
    monkeypatch, loss, no_loss, verdict
):
    made = Candidate(Move.play(0), 14.0, 0.0, loss)
    valuations = {ALICES_CHOICE: Valuation(made, made, no_loss)}
    monkeypatch.setattr(ledger, "valuations_of", lambda *_: valuations)
    findings = reviewed(untold_ending()).findings
    (finding,) = [row for row in findings if row.points]
    assert finding.verdict is verdict
    assert ("no other move was clearly better" in finding.text) == (verdict is Verdict.LUCK)


@pytest.mark.parametrize("line", [27, 31, 86])
def test_advice_is_charged_only_with_points_that_it_would_have_kept(line):
    replay = list(read_replays(reference_path("real/hanab-live.jsonl"), None))[line - 1]
    review = review_game(replay, Settings())
    assert not any("under 5% without" in row.text and not row.points for row in review.findings)
    for advice in (row for row in review.findings if row.verdict is Verdict.INACCURACY):
        charged = [row for row in review.findings if row.cause_turn == advice.turn and row.points]
        kept = best_from(replay.states[advice.turn - 1].apply(advice.better_move)).lower
        if charged:
            left = review.turns[charged[-1].turn].best_score
            assert kept - left >= sum(row.points for row in charged)


def test_advice_that_is_not_listed_is_in_the_commentary(review):
    listed = {row.turn for row in review.findings if row.better_move}
    for turn, comment in enumerate(comments_of(review)):
        is_advised = review.turns[turn].advice is not None
        assert (comment.advice is not None) == (is_advised and turn not in listed)


def test_without_conventions_there_is_no_advice():
    review = review_game(hasty_ending().replay, Settings(conventions="none"))
    assert all(turn.advice is None and turn.expected_score is None for turn in review.turns)
    assert Verdict.INACCURACY not in [row.verdict for row in review.findings]


def test_the_coach_bot_stalls_where_the_plain_bot_plays():
    scene = last_card_scene()
    view = scene.state.seen_by(ALICE)
    assert ConventionalPlayer(PROFILE).move(view, Random(0)) == scene.move("play 5")
    assert CoachedPlayer().move(view, Random(0)) == candidates_in(scene).best.move


@pytest.mark.parametrize(
    ("words", "solved"), [("play 5", False), ("Bob 5", True), ("discard 4", False)]
)
def test_practice_grades_an_ending_by_its_values(review, words, solved):
    better = review.turns[ALICES_CHOICE].advice
    puzzle = Mistake(review.replay, ALICES_CHOICE, better, "", PROFILE, is_advice=True)
    answer = answer_to(puzzle, last_card_scene().move(words), review.settings)
    assert answer.grade.solved is solved


def test_advice_is_legal_and_the_ledger_adds_up():
    advised = 0
    for seed in range(5):
        replay = Replay(random_game(seed, players=2 + seed % 5, care=0.98))
        review = review_game(replay, Settings(conventions=PROFILE))
        assert sum(row.points for row in review.findings) == pytest.approx(
            25 - replay.outcome.score
        )
        for before, made, row in zip(
            replay.states, replay.game.moves, review.turns[1:], strict=False
        ):
            if row.advice:
                assert row.advice in set(before.legal_moves()) - {made}
                assert (row.advice, row.advice_gain) == (row.best_move, row.loss)
                advised += 1
    assert advised


def test_a_blind_play_from_the_deck_is_valued_like_any_other_move():
    game = last_card_scene().replay.game
    game = replace(game, rules=replace(game.rules, deck_plays=True))
    game = with_moves(game, [*game.moves, Move.play(len(game.deck) - 1)])
    last = review_game(Replay(game), Settings(conventions=PROFILE)).turns[-1]
    assert last.advice.is_clue
