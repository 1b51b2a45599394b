"""Rules on the points that an ending lost, by the coach's valuation of each move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.forecast.coach import Advice, Valuation, is_endgame, score_in_the_deal, value_move
from hanabi_logs.review.judge.decisions import Case, Decision
from hanabi_logs.review.judge.evidence import Counted, LostEnding, Misplay, Plan
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import MoveKind, Verdict

# The losses in which no card was thrown away: the team ran out of turns or tokens.
_QUIET_LOSSES = (
    Kind.DISCARD_COST_A_TURN,
    Kind.PLAY_NOT_MADE,
    Kind.STALL_NOT_TAKEN,
    Kind.PLAY_ORDER,
    Kind.CLUE_TIMING,
)
_ROUNDS_TRACED = 2  # how far back a loss is charged to an advice


def valuations_of(case: Case | None, effort: int) -> dict[int, Valuation]:
    """By turn, for the moves of the endgame."""
    if case is None:
        return {}
    late = (decision for decision in case.decisions.values() if is_endgame(decision.sight.view))
    valuations = {d.turn: value_move(case.profile, d.before, d.move, effort) for d in late}
    return {turn: valuation for turn, valuation in valuations.items() if valuation}


class Ending:
    """An ending has one plan: the advice for the first point that better play would have kept.

    If there is no such point, the plan is the advice that was worth most.
    """

    def __init__(
        self, case: Case, valuations: Mapping[int, Valuation], rulings: Mapping[int, Ruling]
    ) -> None:
        self._case, self._valuations = case, valuations
        self._advice = {turn: v.advice for turn, v in valuations.items() if v.advice}
        self._rulings = dict(rulings)
        self._plan_turn: int | None = None
        self._has_told_of_luck = False

    def ruled(self, costly_turns: Sequence[int], best_scores: Sequence[int]) -> dict[int, Ruling]:
        """All of the game's rulings. `best_scores` are those still reachable, by turn."""
        for turn in sorted(costly_turns):
            if turn in self._valuations and self._is_open(self._rulings[turn]):
                self._rule_on_loss(self._case.decisions[turn], best_scores[turn])
        if self._plan_turn is None and (turns := self._unlisted_advice()):
            self._advise(max(turns, key=lambda turn: self._advice[turn].gain))
        return self._rulings

    def _is_open(self, ruling: Ruling) -> bool:
        """Whether the loss was of a turn, and not of a card that the conventions have traced."""
        if isinstance(ruling.evidence, Counted) and ruling.kind in _QUIET_LOSSES:
            return ruling.verdict is not Verdict.MISTAKE or ruling.turn in self._advice
        decision = self._case.decisions[ruling.turn]
        is_thrown = isinstance(ruling.evidence, Misplay | Counted) and decision.last.misplayed
        is_trash = not self._case.is_among(Order(decision.move.target), decision.sight.needed)
        is_fatal = decision.state.strikes + 1 == decision.state.rules.lives
        return ruling.verdict is Verdict.UNCLASSIFIED and is_thrown and is_trash and not is_fatal

    def _rule_on_loss(self, decision: Decision, best_score: int) -> None:
        turn, ruling = decision.turn, self._rulings[decision.turn]
        is_blamed = ruling.verdict is Verdict.MISTAKE
        if not is_blamed and (cause := self._cause(turn, best_score)):
            if cause != self._plan_turn:
                self._advise(cause)
            evidence = LostEnding(self._card_left(decision), plan_turn=cause)
            self._rulings[turn] = replace(
                decision.caused_by(self._rulings[cause], evidence), kind=ruling.kind
            )
        elif turn in self._advice:
            self._advise(turn)
            if is_blamed:
                self._rulings[turn] = replace(
                    self._rulings[turn], verdict=ruling.verdict, kind=ruling.kind
                )
        elif ruling.verdict is not Verdict.FORCED and not self._valuations[turn].rests_on_signal:
            expected = None if self._has_told_of_luck else self._valuations[turn].expected_score
            evidence = LostEnding(self._card_left(decision), expected_score=expected)
            self._rulings[turn] = decision.excused(ruling.kind, Verdict.LUCK, evidence)
            self._has_told_of_luck = True

    def _cause(self, turn: int, best_score: int) -> int | None:
        """The turn of an earlier advice that would have kept this point, as the cards lay."""
        if self._plan_turn is not None:
            turns = [self._plan_turn]
        else:
            first = turn - _ROUNDS_TRACED * self._case.num_players
            turns = (
                [] if turn in self._advice else [t for t in self._unlisted_advice() if t >= first]
            )
        for earlier in sorted((t for t in turns if t < turn), reverse=True):
            state = self._case.decisions[earlier].state
            if round(score_in_the_deal(state, self._advice[earlier])) > best_score:
                return earlier
        return None

    def _unlisted_advice(self) -> list[int]:
        """Advice that rests on a false belief about the mover's hand may be our misreading."""
        return [
            turn
            for turn in self._advice
            if turn not in self._rulings and _believes_truly(self._case.decisions[turn])
        ]

    def _advise(self, turn: int) -> None:
        decision, advice = self._case.decisions[turn], self._advice[turn]
        self._plan_turn = self._plan_turn or turn
        evidence = Plan(advice, is_first=self._plan_turn == turn)
        ruling = decision.excused(_kind(decision, advice), Verdict.INACCURACY, evidence)
        self._rulings[turn] = replace(ruling, better=decision.with_gains(advice.move))

    def _card_left(self, decision: Decision) -> Order | None:
        """A playable card that the mover ended their last turn with, having played none."""
        if decision.sight.deck_size or decision.last.is_good_play:
            return None
        playable = (o for o in decision.hand if self._case.is_among(o, decision.sight.playable))
        return next(playable, None)


def _believes_truly(decision: Decision) -> bool:
    case, mind = decision.case, decision.before
    known = (order for order in decision.hand if case.cards[order] is not None)
    return all(case.is_among(order, mind.inferred[order]) for order in known)


def _kind(decision: Decision, advice: Advice) -> Kind:
    made, better, clue = decision.move.kind, advice.move.kind, advice.option.clue
    if better == MoveKind.PLAY:
        if decision.last.is_good_play:
            return Kind.PLAY_ORDER
        return Kind.PLAY_PUT_OFF if decision.sight.deck_size else Kind.PLAY_NOT_MADE
    if clue and clue.plays:
        return Kind.CLUE_NOT_GIVEN
    if made == MoveKind.PLAY:
        return Kind.STALL_NOT_TAKEN
    return Kind.DISCARD_COST_A_TURN if made == MoveKind.DISCARD else Kind.CLUE_TIMING
