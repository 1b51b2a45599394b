from dataclasses import replace

import pytest

from hanabi_logs.evaluation import CLEAR_LOSS
from hanabi_logs.review import Settings
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.views.board import reviewed_game
from hanabi_logs.views.board.move_values import loss_of, values_of
from hanabi_logs.views.board.other_clues import clues_on_offer
from tests.board.games import reviewed, thrown_five, two_saved_or_finessed


@pytest.fixture(scope="module")
def review():
    return reviewed(two_saved_or_finessed(), Settings(conventions="hgroup-2"))


def with_first_move(review, **analysis):
    deal, first, *rest = review.turns
    return replace(review, turns=(deal, first._replace(**analysis), *rest))


def test_a_loss_that_only_rounds_up_is_not_clear():
    assert loss_of(CLEAR_LOSS).is_clear and not loss_of(CLEAR_LOSS - 0.001).is_clear


def test_a_review_without_conventions_has_no_values():
    game = reviewed_game(reviewed(thrown_five()))
    assert game.summary is None and not any(comment.values for comment in game.comments)


def test_advice_is_a_sentence_only_where_no_list_gives_it(review):
    advice = {"advice": review.turns[1].best_move, "advice_gain": 1.0}
    unruled = replace(review, findings=())
    listed = with_first_move(unruled, **advice)
    stored_earlier = with_first_move(listed, top_moves=None, no_loss=None, loss=None)
    assert listed.turns[1].top_moves and reviewed_game(listed).comments[1].advice is None
    comment = reviewed_game(stored_earlier).comments[1]
    assert comment.values is None and "1.0 points more" in comment.advice


def test_a_clue_that_is_not_judged_has_no_loss_among_the_other_clues_either(review):
    doubted = with_first_move(review, loss=None, no_loss=NoLoss.UNKNOWN_MOVE)
    assert "not judged" in values_of(doubted, 1).no_loss
    assert [clue.name for clue in clues_on_offer(doubted, 1) if not clue.loss] == ["Cathy 2"]
