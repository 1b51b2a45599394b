"""Grading the move chosen in a puzzle, from the mover's seat alone. Several may be good."""

from hanabi_logs.engine import SeatView
from hanabi_logs.evaluation import CLEAR_LOSS
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.trials import trial
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.views.board.seat_frames import keeps_secrets
from hanabi_logs.views.board.stand_in import can_stand_in, stand_in
from hanabi_logs.views.board.wire import Wire


class Grade(Wire, frozen=True):
    solved: bool | None  # None where the review can neither accept the move nor blame it
    heading: str
    remark: str | None = None


def grade_of(
    view: SeatView,
    mover: Expected | None,
    chosen: Move,
    *,
    made: Move,
    better: Move,
    is_advice: bool = False,
) -> Grade:
    """`made` is the game's move, and `better` the one that the review names instead.

    The judge is asked first. A move that it does not blame is graded by its value.
    """
    if chosen == better:
        return Grade(True, "Right: that is the review's move")
    if chosen == made:
        return Grade(False, f"That is the {'move' if is_advice else 'mistake'} that was made")
    if keeps_secrets(view):
        return _undecided("It cannot be judged in a variant that hides so much from the players.")
    if not can_stand_in(view):
        return _undecided("It cannot be judged: the log leaves out cards that the mover saw.")
    objection = trial(stand_in(view, mover.mind.inferred if mover else {}), mover, chosen)
    if objection and objection.verdict is Verdict.MISTAKE:
        return Grade(False, "That would be a mistake too", objection.text)
    if mover and mover.candidates and (gap := mover.candidates.lead(better, chosen)) >= CLEAR_LOSS:
        return Grade(False, "There is a better move", f"It is worth {gap:.1f} points more.")
    if objection:
        is_needless_risk = objection.verdict is Verdict.GAMBLE and mover is None
        return Grade(False if is_needless_risk else None, "Not the review's move", objection.text)
    if mover and _is_idle(mover, chosen) and not _is_idle(mover, better):
        return _undecided("That clue breaks no rule, but it gains nothing.")
    return Grade(True, "No fault found", "The review names another move, but yours will do.")


def _is_idle(mover: Expected, move: Move) -> bool:
    return move.is_clue and not mover.appraise(move).has_value


def _undecided(remark: str) -> Grade:
    return Grade(None, "Not the review's move", remark)
