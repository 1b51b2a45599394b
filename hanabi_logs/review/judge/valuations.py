"""What each move gave up, where the review understands it well enough to say."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.evaluation import CLEAR_LOSS, Candidate
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.doubts import got_unexplained_play, is_held_moved, was_let_be
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.rules import Move, Verdict


class NoLoss(StrEnum):
    """Why a move has no loss. The words are stored in libraries, so none may change."""

    NOT_VALUED = "not_valued"  # the evaluator cannot value the position
    UNKNOWN_MOVE = "unknown_move"  # the move may have meant something that we cannot price
    MISREAD_POSITION = "misread_position"  # later moves show that the players believed otherwise


class Valuation(NamedTuple):
    made: Candidate
    best: Candidate
    no_loss: NoLoss | None = None

    @property
    def advice(self) -> Move | None:
        """The best move, if it is clearly better."""
        return self.best.move if not self.no_loss and self.made.loss >= CLEAR_LOSS else None


def valuations_of(decisions: Iterable[Decision], rulings: Iterable[Ruling]) -> dict[int, Valuation]:
    """By turn, for the positions that can be valued. Later moves never change a figure."""
    by_turn = {ruling.turn: ruling for ruling in rulings}
    return {
        decision.turn: Valuation(
            candidates.value(decision.move), candidates.best, _no_loss(decision, by_turn)
        )
        for decision in decisions
        if (candidates := decision.candidates) and decision.move in candidates.legal
    }


def _no_loss(decision: Decision, rulings: Mapping[int, Ruling]) -> NoLoss | None:
    ruling = rulings.get(decision.turn)
    if decision.case.minds[decision.turn][decision.seat].sight.correction:
        return NoLoss.UNKNOWN_MOVE
    if ruling and ruling.verdict is Verdict.MISTAKE:
        return None
    if _is_misread(decision, rulings):
        return NoLoss.MISREAD_POSITION
    is_gamble = ruling is not None and ruling.verdict is Verdict.GAMBLE
    return None if is_gamble or _is_plain(decision) else NoLoss.UNKNOWN_MOVE


def _is_plain(decision: Decision) -> bool:
    """Whether the move meant what the evaluator took it to mean."""
    before, sight = decision.before, decision.sight
    plays = before.plays(decision.seat)
    if decision.move.is_clue:
        clue = decision.appraisal
        is_first_reading = decision.after is decision.case.minds[decision.turn][decision.seat]
        is_known = clue.is_true and clue.purpose is not Purpose.UNKNOWN and is_first_reading
        return is_known and not got_unexplained_play(decision)
    if decision.meant:
        return False
    if not decision.last.is_discard:
        return decision.card in plays or (not sight.deck_size and not decision.last.is_good_play)
    is_usual = decision.card in (before.chop(decision.seat), *before.trash(decision.seat))
    return (is_usual or before.is_locked(decision.seat)) and not (plays and sight.tokens >= 1)


def _is_misread(decision: Decision, rulings: Mapping[int, Ruling]) -> bool:
    """Whether the players went on to show that we misread a belief that bears on the move."""
    before, holders = decision.before, decision.sight.holders
    looming = (card for card in before.outlook.misplays if card in before.plays(holders[card]))
    if any(was_let_be(decision, card) for card in looming) or _doubted_own_play(decision):
        return True
    following = decision.case.decisions.get(decision.turn + 1)
    if following is None or (following.turn in rulings and not following.last.is_good_play):
        return False
    chop = before.endangered(following.seat)
    if chop is not None and not before.is_busy(following.seat) and is_held_moved(decision, chop):
        return True
    foreseen = (*decision.after.outlook.plays, *following.before.plays(following.seat))
    return following.last.is_good_play and following.card not in foreseen


def _doubted_own_play(decision: Decision) -> bool:
    """Whether the mover passed over a card that we take to be due, as if they knew better."""
    before, case = decision.before, decision.case
    for card in before.plays(decision.seat)[:1]:
        if card != decision.last.card:
            would_fail = case.is_among(card, ~decision.sight.playable)
            return would_fail or (card in before.finessed and not decision.move.is_clue)
    return False
