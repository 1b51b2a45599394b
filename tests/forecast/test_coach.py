"""The endgame coach, and the verdicts that it gives to an ending's lost points."""

from dataclasses import replace
from random import Random

import pytest

from hanabi_logs.bots.coach import CoachedPlayer
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import Replay
from hanabi_logs.forecast.coach import ENDGAME_DECK, Valuation, value_move
from hanabi_logs.hindsight import best_scores
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.findings import findings_of
from hanabi_logs.review.judge.ledger import ledger_of
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.views.board.commentary import comments_of
from hanabi_logs.views.board.practice import Mistake, answer_to
from tests.building import random_game, with_moves
from tests.conventions.scenes import ALICE
from tests.forecast.endings import (
    ALICES_CHOICE,
    PROFILE,
    hasty_ending,
    last_card_scene,
    reviewed,
    untold_ending,
)


def valued(scene, words):
    return value_move(scene.profile, scene.mind(scene.state.to_move), scene.move(words))


@pytest.fixture(scope="module")
def review():
    return reviewed(hasty_ending())


def test_a_play_that_takes_the_last_draw_is_worth_a_point_less_than_a_stall():
    advice = valued(last_card_scene(), "play 5").advice
    assert advice.move.is_clue
    assert 0.75 <= advice.gain <= 1
    assert (advice.score, advice.last_drawer) == (15, 1)


def test_the_stall_itself_gets_no_advice():
    valuation = valued(last_card_scene(), "Bob red")
    assert valuation.advice is None
    assert valuation.expected_score > 14.8


def test_the_advice_does_not_depend_on_the_movers_own_cards():
    one, other = last_card_scene(), last_card_scene(alices_spares="g1 r1 b1")
    assert one.state.cards != other.state.cards
    first, second = (valued(scene, "play 5").advice for scene in (one, other))
    assert (first.move, first.gain) == (second.move, second.gain)


def test_the_lost_point_is_an_inaccuracy_with_one_plan(review):
    (finding,) = [row for row in review.findings if row.points and row.seat is not None]
    assert (finding.turn, finding.seat, finding.points) == (ALICES_CHOICE, ALICE, 1)
    assert (finding.verdict, finding.kind) == (Verdict.INACCURACY, "stall_not_taken")
    assert finding.better_move == review.turns[ALICES_CHOICE].advice
    assert "instead of playing the blue 5. Then Bob draws the last card, and 15" in finding.text
    assert [row.verdict for row in review.findings].count(Verdict.INACCURACY) == 1


def test_a_card_that_nobody_told_its_holder_of_is_charged_to_the_turn_for_a_clue():
    findings = {row.turn: row for row in reviewed(untold_ending()).findings}
    (loss,) = [row for row in findings.values() if row.points]
    assert (loss.seat, loss.verdict) == (ALICE, Verdict.CONSEQUENCE)
    assert "the playable blue 5 stayed in hand" in loss.text
    cause = findings[loss.cause_turn]
    assert cause.verdict is Verdict.INACCURACY
    assert cause.better_move.is_clue


@pytest.mark.parametrize(
    ("rests_on_signal", "verdict"), [(False, Verdict.LUCK), (True, Verdict.UNCLASSIFIED)]
)
def test_a_loss_with_no_better_move_is_luck_unless_it_rests_on_a_signal(rests_on_signal, verdict):
    scene = untold_ending()
    replay, hindsight = scene.replay, best_scores(scene.replay)
    valuations = {ALICES_CHOICE: Valuation(14.0, rests_on_signal=rests_on_signal)}
    ledger = ledger_of(replay, hindsight, scene.hearing, valuations, 1)
    (finding,) = [row for row in findings_of(replay, scene.hearing, ledger) if row.points]
    assert finding.verdict is verdict
    assert ("no other was clearly better" in finding.text) == (verdict is Verdict.LUCK)


def test_advice_that_is_not_listed_is_in_the_commentary(review):
    listed = {row.turn for row in review.findings if row.better_move}
    for turn, comment in enumerate(comments_of(review)):
        is_advised = review.turns[turn].advice is not None
        assert (comment.advice is not None) == (is_advised and turn not in listed)


def test_without_conventions_there_is_no_coach():
    review = review_game(hasty_ending().replay, Settings(conventions="none"))
    assert all(turn.advice is None and turn.expected_score is None for turn in review.turns)
    assert Verdict.INACCURACY not in [row.verdict for row in review.findings]


def test_the_coach_bot_stalls_where_the_plain_bot_plays():
    scene = last_card_scene()
    view = scene.state.seen_by(ALICE)
    assert ConventionalPlayer(PROFILE).move(view, Random(0)) == scene.move("play 5")
    assert CoachedPlayer().move(view, Random(0)) == valued(scene, "play 5").advice.move


@pytest.mark.parametrize(
    ("words", "solved"), [("play 5", False), ("Bob 5", True), ("discard 4", False)]
)
def test_practice_grades_an_ending_by_the_coach(review, words, solved):
    better = review.turns[ALICES_CHOICE].advice
    puzzle = Mistake(review.replay, ALICES_CHOICE, better, "", PROFILE, is_advice=True)
    answer = answer_to(puzzle, last_card_scene().move(words), review.settings)
    assert answer.grade.solved is solved


def test_advice_is_legal_and_late_and_the_ledger_adds_up():
    advised = 0
    for seed in range(10):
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
                assert before.deck_size <= ENDGAME_DECK
                advised += 1
    assert advised


def test_a_blind_play_from_the_deck_is_valued_like_any_other_move():
    game = last_card_scene().replay.game
    game = replace(game, rules=replace(game.rules, deck_plays=True))
    game = with_moves(game, [*game.moves, Move.play(len(game.deck) - 1)])
    last = review_game(Replay(game), Settings(conventions=PROFILE)).turns[-1]
    assert last.advice.is_clue
