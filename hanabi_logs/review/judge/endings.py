"""Rules on the points that an ending lost, by the value of each move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.evaluation import CLEAR_LOSS, ENDGAME_DECK
from hanabi_logs.hindsight import best_from
from hanabi_logs.review.judge.decisions import Case, Decision
from hanabi_logs.review.judge.evidence import Counted, LostEnding, Misplay, Odds, Plan
from hanabi_logs.review.judge.rulings import BetterMove, Kind, Ruling
from hanabi_logs.review.judge.valuations import Valuation, valuations_of
from hanabi_logs.rules import Move, MoveKind, Verdict

# The losses in which no card was thrown away: the team ran out of turns or tokens.
_QUIET_LOSSES = (
    Kind.DISCARD_COST_A_TURN,
    Kind.PLAY_NOT_MADE,
    Kind.STALL_NOT_TAKEN,
    Kind.PLAY_ORDER,
    Kind.CLUE_TIMING,
)
_WORTH_LISTING = 0.3  # points, for advice that would have kept none as the cards lay
_TELLING_ODDS = 0.15
_ROUNDS_TRACED = 2  # how far back a loss is charged to an advice


def late_valuations(case: Case, rulings: Sequence[Ruling]) -> dict[int, Valuation]:
    late = (one for one in case.decisions.values() if one.sight.deck_size <= ENDGAME_DECK)
    return valuations_of(late, rulings)


class Ending:
    """An ending has one plan: the advice for the first point that better play would have kept.

    If there is no such point, the plan is the advice that was worth most.
    """

    def __init__(
        self,
        case: Case,
        valuations: Mapping[int, Valuation],
        rulings: Mapping[int, Ruling],
        best_scores: Sequence[int],
    ) -> None:
        """`best_scores` are those still reachable after each turn, with every card known."""
        self._case, self._valuations, self._best_scores = case, valuations, best_scores
        self._advice = {turn: v.advice for turn, v in valuations.items() if v.advice}
        self._rulings = dict(rulings)
        self._plan_turn: int | None = None
        self._has_told_of_luck = False

    def ruled(self, costly_turns: Sequence[int]) -> dict[int, Ruling]:
        """All of the game's rulings."""
        for turn in sorted(costly_turns):
            if turn in self._valuations and self._is_open(self._rulings[turn]):
                self._rule_on_loss(self._case.decisions[turn])
        gains = {turn: self._valuations[turn].made.loss for turn in self._unlisted_advice()}
        if self._plan_turn is None and max(gains.values(), default=0) >= _WORTH_LISTING:
            self._advise(max(gains, key=gains.__getitem__))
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

    def _rule_on_loss(self, decision: Decision) -> None:
        turn, ruling = decision.turn, self._rulings[decision.turn]
        valuation, is_blamed = self._valuations[turn], ruling.verdict is Verdict.MISTAKE
        if is_blamed:
            self._advise(turn)
            self._rulings[turn] = replace(
                self._rulings[turn], verdict=ruling.verdict, kind=ruling.kind
            )
        elif cause := self._cause(turn):
            if cause != self._plan_turn:
                self._advise(cause)
            evidence = LostEnding(self._card_left(decision), plan_turn=cause)
            self._rulings[turn] = replace(
                decision.caused_by(self._rulings[cause], evidence), kind=ruling.kind
            )
        elif turn in self._advice and self._would_have_kept(turn, turn):
            self._advise(turn)
        elif ruling.verdict is not Verdict.FORCED and not _may_be_a_signal(valuation):
            expected = None if self._has_told_of_luck else valuation.made.expected_score
            evidence = LostEnding(self._card_left(decision), None, expected, turn in self._advice)
            self._rulings[turn] = decision.excused(ruling.kind, Verdict.LUCK, evidence)
            self._has_told_of_luck = True

    def _cause(self, turn: int) -> int | None:
        """The turn of an earlier advice that would have kept this point, as the cards lay."""
        if self._plan_turn is not None:
            turns = [self._plan_turn]
        elif turn in self._advice and self._would_have_kept(turn, turn):
            turns = []
        else:
            first = turn - _ROUNDS_TRACED * self._case.num_players
            turns = [earlier for earlier in self._unlisted_advice() if earlier >= first]
        earlier_first = sorted((earlier for earlier in turns if earlier < turn), reverse=True)
        return next((t for t in earlier_first if self._would_have_kept(t, turn)), None)

    def _would_have_kept(self, advised: int, lost: int) -> bool:
        """Whether the advice of one turn keeps all that the turns up to another lost.

        It must be possible with the deck as it lay, and likely with the hands as they were.
        """
        decision, move = self._case.decisions[advised], self._advice[advised]
        charged = (t for t, one in self._rulings.items() if one.cause_turn == advised and t < lost)
        points = sum(self._best_scores[t - 1] - self._best_scores[t] for t in (*charged, lost))
        wanted = self._best_scores[lost] + points
        best = best_from(decision.state.apply(move), self._case.effort)
        if best is None or best.lower < wanted:
            return False
        assert decision.candidates is not None
        return (
            advised == lost
            or round(decision.candidates.worth_in(decision.state.deck, move)) >= wanted
        )

    def _unlisted_advice(self) -> list[int]:
        """Advice that rests on a false belief about the mover's hand may be our misreading."""
        return [
            turn
            for turn in self._advice
            if turn not in self._rulings and _believes_truly(self._case.decisions[turn])
        ]

    def _advise(self, turn: int) -> None:
        decision, move = self._case.decisions[turn], self._advice[turn]
        self._plan_turn = self._plan_turn or turn
        is_guess = move.kind == MoveKind.PLAY and move.target not in decision.before.plays(
            decision.seat
        )
        odds = _odds(decision, move) if self._plan_turn == turn else None
        plan, better = (
            Plan(self._valuations[turn].made.loss, is_guess, odds),
            decision.with_gains(move),
        )
        ruling = decision.excused(_kind(decision, better), Verdict.INACCURACY, plan)
        self._rulings[turn] = replace(ruling, better=better)

    def _card_left(self, decision: Decision) -> Order | None:
        """A playable card that the mover ended their last turn with, having played none."""
        if decision.sight.deck_size or decision.last.is_good_play:
            return None
        playable = (o for o in decision.hand if self._case.is_among(o, decision.sight.playable))
        return next(playable, None)


def _may_be_a_signal(valuation: Valuation) -> bool:
    """Whether the move is as good as any other only if it meant more than we can read."""
    return valuation.no_loss is not None and valuation.made.loss >= CLEAR_LOSS


def _odds(decision: Decision, better: Move) -> Odds | None:
    """None where the move made did bring that score, or the better one does little for it."""
    candidates = decision.candidates
    assert candidates is not None
    score = candidates.most
    odds = Odds(score, *(candidates.chance_of(score, move) for move in (better, decision.move)))
    is_telling = odds.by_better_move - odds.by_move_made >= _TELLING_ODDS
    return odds if is_telling and decision.case.replay.outcome.score < score else None


def _believes_truly(decision: Decision) -> bool:
    case, mind = decision.case, decision.before
    known = (order for order in decision.hand if case.cards[order] is not None)
    return all(case.is_among(order, mind.inferred[order]) for order in known)


def _kind(decision: Decision, better: BetterMove) -> Kind:
    made = decision.move.kind
    if better.move.kind == MoveKind.PLAY:
        if decision.last.is_good_play:
            return Kind.PLAY_ORDER
        return Kind.PLAY_PUT_OFF if decision.sight.deck_size else Kind.PLAY_NOT_MADE
    if better.plays:
        return Kind.CLUE_NOT_GIVEN
    if made == MoveKind.PLAY:
        return Kind.STALL_NOT_TAKEN
    return Kind.DISCARD_COST_A_TURN if made == MoveKind.DISCARD else Kind.CLUE_TIMING
