"""Grading the move chosen in a puzzle, from the mover's seat alone. Several may be good."""

from hanabi_logs.engine import SeatView
from hanabi_logs.evaluation import CLEAR_LOSS
from hanabi_logs.hindsight import identity_odds
from hanabi_logs.review import Belief, Settings
from hanabi_logs.rules import IdentitySet, Move, MoveKind, Verdict
from hanabi_logs.views.board.ledger import kind_title
from hanabi_logs.views.board.seat_frames import keeps_secrets
from hanabi_logs.views.board.stand_in import StandIn
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.wording import chance_text

_DOUBTFUL = (Verdict.GAMBLE, Verdict.UNCLASSIFIED)
_EVEN_ODDS = 0.5  # a risk that is likelier to do harm than not is blamed


class Grade(Wire, frozen=True):
    solved: bool | None  # None where the review cannot vouch for the move, nor blame it
    heading: str
    remark: str | None = None


def grade_of(
    view: SeatView,
    chosen: Move,
    *,
    made: Move,
    better: Move,
    settings: Settings,
    is_advice: bool = False,
) -> Grade:
    """`made` is the game's mistake, and `better` the move that the review names instead.

    A move that breaks no convention is graded by its value.
    """
    if chosen == better:
        return Grade(True, "Right: that is the review's move")
    if chosen == made:
        return Grade(False, f"That is the {'move' if is_advice else 'mistake'} that was made")
    if keeps_secrets(view):
        return _undecided("It cannot be judged in a variant that hides so much from the players.")
    if not StandIn.can_be_made(view):
        return _undecided("It cannot be judged: the log leaves out cards that the mover saw.")
    seat = _Seat(view, settings)
    if objection := seat.objection(chosen):
        return objection
    if shortfall := seat.shortfall(chosen, better):
        return shortfall
    if is_advice:
        return Grade(True, "No fault found", "No move is clearly worth more than yours.")
    if chosen.is_clue and better.is_clue and seat.do_the_same(chosen, better):
        return Grade(True, "Right: that clue does the same job")
    # Some mistakes show only in the moves after them. A trial's silence then clears nothing.
    if (theirs := seat.objection(made)) and theirs.solved is False:
        return Grade(True, "No fault found", "The review names another move, but yours will do.")
    return _undecided("Whether yours would do depends on the moves after it.")


class _Seat:
    """What the mover could hold against each move, by their clues, counting and conventions."""

    def __init__(self, view: SeatView, settings: Settings) -> None:
        self._view = view
        self._stand_in = StandIn(view, settings)

    def objection(self, move: Move) -> Grade | None:
        if move.is_clue:
            return self._against_clue(move)
        is_play = move.kind == MoveKind.PLAY
        risk = self._against_play(move.target) if is_play else self._against_discard(move.target)
        if risk and risk.solved is False:
            return risk
        # The finding's own text would name the stand-in's card, which is not the mover's.
        for finding in self._stand_in.trial(move).findings:
            if finding.verdict is Verdict.MISTAKE:
                return _mistake(f"The review would list it as: {kind_title(finding.kind)}.")
        return risk

    def shortfall(self, move: Move, better: Move) -> Grade | None:
        """None unless the review's move is clearly worth more."""
        if (candidates := self._stand_in.candidates) is None:
            return None
        gap = candidates.value(move).loss - candidates.value(better).loss
        if round(gap, 2) < CLEAR_LOSS:
            return None
        return Grade(False, "There is a better move", f"It is worth {gap:.1f} points more.")

    def do_the_same(self, clue: Move, other: Move) -> bool:
        one, two = (self._stand_in.trial(move).clue for move in (clue, other))
        return one is not None and two is not None and one.focus == two.focus

    def _against_clue(self, move: Move) -> Grade | None:
        findings, clue = self._stand_in.trial(move)
        if blamed := [found for found in findings if found.verdict is Verdict.MISTAKE]:
            return _mistake(blamed[0].text)
        if clue and clue.verdict not in ("sound", "forced"):
            return _undecided(f"Your clue is {clue.verdict}. {clue.taken}")
        return next((_undecided(f.text) for f in findings if f.verdict in _DOUBTFUL), None)

    def _against_play(self, order: int) -> Grade | None:
        view = self._view
        failure = self._chance(order, ~view.playable)
        if not failure:
            return None
        remark = f"From your seat, its chance of playing was {chance_text(1 - failure)}."
        if view.strikes + 1 == view.rules.lives:
            return _mistake(f"{remark} A miss would be the last strike.")
        if view.turns_left is not None and failure < 1:
            return _undecided(f"{remark} It was your last turn, so it may be worth a try.")
        return _mistake(remark) if failure > _EVEN_ODDS else _undecided(remark)

    def _against_discard(self, order: int) -> Grade | None:
        view = self._view
        belief = self._stand_in.beliefs.get(order, Belief(view.clue_sets[order]))
        risk = self._chance(order, view.critical)
        remark = f"From your seat, the chance that it was a last copy was {chance_text(risk)}."
        if not self._chance(order, view.needed):
            return None
        if belief.finessed:
            return _mistake("By your conventions, that card was finessed: it was to be played.")
        if belief.on_chop and risk < 1:
            return None
        if risk > _EVEN_ODDS:
            return _mistake(remark)
        if not self._chance(order, ~view.playable):
            return _undecided("From your seat, that card was playable.")
        if self._stand_in.beliefs:
            return _undecided(f"That card was neither your chop nor known trash. {remark}")
        return _undecided(remark) if risk else None

    def _chance(self, order: int, among: IdentitySet) -> float:
        """That the card is one of these, if the mover's beliefs are right."""
        odds = identity_odds(self._view, self._view.seat, order, self._stand_in.believed_sets)
        inside = [chance for card, chance in odds.items() if among >> card & 1]
        return 1 if len(inside) == len(odds) else sum(inside)


def _mistake(remark: str) -> Grade:
    return Grade(False, "That would be a mistake too", remark)


def _undecided(remark: str) -> Grade:
    return Grade(None, "Not the review's move", remark)
