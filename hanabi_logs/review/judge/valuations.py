"""What each move gave up, where the review understands it well enough to say."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.evaluation import CLEAR_LOSS, Candidate, Candidates
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Excuse
from hanabi_logs.review.judge.misreadings import got_unexplained_play, is_misread_position
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.rules import Move, Verdict

_SLIGHT_LOSS = 0.05  # below this, a misreading has charged the move with nothing


class NoLoss(StrEnum):
    """Why a move has no loss. The words are stored in libraries, so none may change."""

    NOT_VALUED = "not_valued"  # the evaluator cannot value the position
    UNKNOWN_MOVE = "unknown_move"  # the move may have meant something that we cannot price
    MISREAD_POSITION = "misread_position"  # later moves show that the players believed otherwise


class Valuation(NamedTuple):
    made: Candidate
    best: Candidate
    no_loss: NoLoss | None = None
    may_advise: bool = True

    @property
    def advice(self) -> Move | None:
        """The best move, if it is clearly better."""
        is_clear = self.may_advise and not self.no_loss and self.made.loss >= CLEAR_LOSS
        return self.best.move if is_clear else None


def valuations_of(case: Case, rulings: Iterable[Ruling]) -> dict[int, Valuation]:
    """By turn, for the positions that can be valued. Later moves never change a figure."""
    by_turn = {ruling.turn: ruling for ruling in rulings}
    return {
        decision.turn: Valuation(
            candidates.value(decision.move),
            candidates.best,
            _no_loss(case, decision, candidates, by_turn),
            candidates.may_advise,
        )
        for decision in case.decisions.values()
        if (candidates := decision.expected.candidates) and decision.move in candidates.legal
    }


def _no_loss(
    case: Case, decision: Decision, candidates: Candidates, rulings: Mapping[int, Ruling]
) -> NoLoss | None:
    ruling = rulings.get(decision.turn)
    is_signal = ruling is not None and ruling.excuse in (Excuse.OTHER_CONVENTION, Excuse.NOTED)
    if is_signal or case.minds[decision.turn][decision.seat].sight.correction:
        return NoLoss.UNKNOWN_MOVE
    if ruling and ruling.verdict in (Verdict.MISTAKE, Verdict.INACCURACY):
        return None
    is_charged = candidates.value(decision.move).loss >= _SLIGHT_LOSS
    if is_charged and is_misread_position(case, decision, candidates, rulings):
        return NoLoss.MISREAD_POSITION
    if not case.profile.is_agreed:  # so no move is a signal, unless a blind play shows otherwise
        is_blind = decision.last.is_good_play and decision.card not in decision.before.gotten
        is_due = decision.last.card in decision.expected.plays
        return NoLoss.UNKNOWN_MOVE if is_blind and not is_due else None
    is_gamble = ruling is not None and ruling.verdict is Verdict.GAMBLE
    return None if is_gamble or _is_plain(case, decision) else NoLoss.UNKNOWN_MOVE


def _is_plain(case: Case, decision: Decision) -> bool:
    """Whether the move meant what the evaluator took it to mean."""
    before, sight = decision.before, decision.sight
    plays = before.plays(decision.seat)
    if decision.move.is_clue:
        clue = decision.appraisal
        is_first_reading = decision.after is case.minds[decision.turn][decision.seat]
        is_known = clue.is_true and clue.purpose is not Purpose.UNKNOWN and is_first_reading
        return is_known and not got_unexplained_play(case, decision)
    if decision.meant:
        return False
    if not decision.last.is_discard:
        is_last_try = not sight.deck_size and decision.last.misplayed
        return decision.card in plays or is_last_try or decision.card not in decision.hand
    is_usual = decision.card in (before.chop(decision.seat), *before.trash(decision.seat))
    return (is_usual or before.is_locked(decision.seat)) and not (plays and sight.tokens >= 1)
