"""Finds a cause for the points that no departure explains, by the value of each move."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hanabi_logs.evaluation import CLEAR_LOSS, ENDGAME_DECK
from hanabi_logs.hindsight import best_from
from hanabi_logs.review.judge.case import Case
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Counted, Excuse, LostEnding, Odds, Plan
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.review.judge.valuations import Valuation
from hanabi_logs.review.judge.verdicts import passes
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
_REAL_GAIN = 0.25  # points, in the true deal, for advice to be charged with a later loss
_TELLING_ODDS = 0.15
_ROUNDS_TRACED = 2  # how far back a loss is charged to an advice


class Ending:
    """Each such point goes to the move, its own or an earlier one, whose advice would have kept it.

    An ending with no such point still gets the advice that was worth most.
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
        self._rulings = dict(rulings)
        self._plans: list[int] = []  # the turns whose advice has been listed
        self._endgame = [t for t, d in case.decisions.items() if d.sight.deck_size <= ENDGAME_DECK]

    def ruled(self, costly_turns: Sequence[int]) -> dict[int, Ruling]:
        """All of the game's rulings."""
        for turn in sorted(costly_turns):
            ruling = self._rulings[turn]
            if turn in self._valuations and ruling.cause_turn == turn and not ruling.better:
                self._rule_on_loss(self._case.decisions[turn])
        if not self._plans:
            free = (t for t in self._endgame if t not in self._rulings and self._advice(t))
            worst = max(free, key=self._given_up, default=None)
            if worst and self._given_up(worst) >= _WORTH_LISTING:
                self._advise(worst)
        return self._rulings

    def _given_up(self, turn: int) -> float:
        return self._valuations[turn].made.loss

    def _rule_on_loss(self, decision: Decision) -> None:
        turn, ruling = decision.turn, self._rulings[decision.turn]
        is_quiet = isinstance(ruling.evidence, Counted) and ruling.kind in _QUIET_LOSSES
        is_late_guess = ruling.excuse in (Excuse.FEW_TURNS, Excuse.NOTHING_TO_LOSE)
        first = turn - _ROUNDS_TRACED * self._case.num_players
        earlier = [*range(turn - 1, max(first, 1) - 1, -1)] if is_quiet or is_late_guess else []
        # Advice from before the endgame is too far back to answer for a loss at its end.
        plans = (one for one in self._plans if one in earlier or one in self._endgame)
        worst_first = sorted([*(plans if earlier else ()), turn], key=self._given_up, reverse=True)
        suspects = [*worst_first, *earlier]
        cause = next((one for one in suspects if self._would_have_kept(one, turn)), None)
        if cause == turn and not is_quiet:
            verdict = Verdict.INACCURACY if ruling.verdict is not Verdict.GAMBLE else ruling.verdict
            self._rulings[turn] = replace(ruling, verdict=verdict, better=self._advice(turn))
        elif cause == turn:
            self._advise(turn)
        elif cause:
            if cause not in self._rulings:
                self._advise(cause)
            evidence = self._lost(decision)._replace(plan_turn=cause)
            self._rulings[turn] = self._rulings[cause].leading_to(turn, ruling.kind, evidence)
        elif is_quiet and ruling.verdict is not Verdict.FORCED:
            self._blame_the_cards(decision, ruling)

    def _blame_the_cards(self, decision: Decision, ruling: Ruling) -> None:
        """Not if the move is as good as any other only by meaning more than we can read."""
        valuation = self._valuations[decision.turn]
        if valuation.no_loss is None or valuation.made.loss < CLEAR_LOSS:
            evidence = self._lost(decision)._replace(had_better_move=bool(valuation.advice))
            self._rulings[ruling.turn] = Ruling.of(ruling.turn, ruling.kind, Verdict.LUCK, evidence)

    def _advice(self, turn: int) -> Move | None:
        """The better move of a listed fault, or else the evaluator's, if the judge passes it."""
        ruling, valuation = self._rulings.get(turn), self._valuations.get(turn)
        if ruling and ruling.better:
            return ruling.better
        decision, move = self._case.decisions[turn], valuation and valuation.advice
        # Advice that rests on a false belief about the mover's hand may be our misreading.
        is_safe = ruling is not None or _believes_truly(self._case, decision)
        return move if move and is_safe and passes(decision, move) else None

    def _would_have_kept(self, advised: int, lost: int) -> bool:
        """Whether the advice of one turn keeps all that the turns up to another lost.

        It must be possible with the deck as it lay, and gain more than it is charged with already.
        """
        decision, ruling = self._case.decisions[advised], self._rulings.get(advised)
        candidates = decision.expected.candidates
        if advised != lost and ruling and not ruling.better:
            return False
        if candidates is None or (move := self._advice(advised)) is None:
            return False
        charged = (t for t, one in self._rulings.items() if one.cause_turn == advised and t < lost)
        paid = sum(self._best_scores[t - 1] - self._best_scores[t] for t in charged)
        wanted = self._best_scores[lost - 1] + paid
        best = best_from(decision.state.apply(move), self._case.effort)
        if best is None or best.lower < wanted:
            return False
        if advised == lost:
            return True
        worth, made = (candidates.worth_in(decision.state.deck, m) for m in (move, decision.move))
        return round(worth) >= wanted or worth - made >= paid + _REAL_GAIN

    def _advise(self, turn: int) -> None:
        decision, valuation = self._case.decisions[turn], self._valuations[turn]
        move = valuation.best.move
        plan = Plan(valuation.made.loss, None if self._plans else _odds(self._case, decision, move))
        ruling = Ruling.of(turn, _kind(decision, move), Verdict.INACCURACY, plan)
        self._rulings[turn] = replace(ruling, better=move)
        self._plans.append(turn)

    def _lost(self, decision: Decision) -> LostEnding:
        is_idle_end = not (decision.sight.deck_size or decision.last.is_good_play)
        playable = (o for o in decision.hand if self._case.is_among(o, decision.sight.playable))
        card_left = next(playable, None) if is_idle_end else None
        counted = self._rulings[decision.turn].evidence
        face_up = counted.face_up if isinstance(counted, Counted) else None
        return LostEnding(self._best_scores[decision.turn - 1], card_left, face_up)


def _odds(case: Case, decision: Decision, better: Move) -> Odds | None:
    """None where the move made did bring that score, or the better one does little for it."""
    candidates = decision.expected.candidates
    assert candidates is not None
    score = candidates.most
    odds = Odds(score, *(candidates.chance_of(score, move) for move in (better, decision.move)))
    is_telling = odds.by_better_move - odds.by_move_made >= _TELLING_ODDS
    return odds if is_telling and case.replay.outcome.score < score else None


def _believes_truly(case: Case, decision: Decision) -> bool:
    mind = decision.before
    known = (order for order in decision.hand if case.cards[order] is not None)
    return all(case.is_among(order, mind.inferred[order]) for order in known)


def _kind(decision: Decision, better: Move) -> Kind:
    made = decision.move.kind
    if better.kind == MoveKind.PLAY:
        if decision.last.is_good_play:
            return Kind.PLAY_ORDER
        return Kind.PLAY_PUT_OFF if decision.sight.deck_size else Kind.PLAY_NOT_MADE
    if decision.expected.gets_played(better):
        return Kind.CLUE_NOT_GIVEN
    if made == MoveKind.PLAY:
        return Kind.STALL_NOT_TAKEN
    return Kind.DISCARD_COST_A_TURN if made == MoveKind.DISCARD else Kind.CLUE_TIMING
