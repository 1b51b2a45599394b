"""One move as its mover faced it: what they could prove, and what else they could have done."""

from dataclasses import dataclass, replace
from functools import cached_property

from hanabi_logs.engine import SeatView, State
from hanabi_logs.hindsight import CardOdds, card_odds, compare_moves
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.evidence import Counted, Weighing
from hanabi_logs.review.judge.rulings import Kind, Ruling
from hanabi_logs.rules import Move, MoveKind, Verdict

# Points on average. A smaller lead is within the noise of a sample.
_CLEAR_GAIN = 0.25


@dataclass(frozen=True)
class Choice:
    """Verdicts rest on `view` alone. The move may be real or imagined."""

    before: State
    move: Move
    effort: int
    costly: bool = True  # the best reachable score fell on this turn, or might have
    best_line: tuple[Move, ...] = ()  # what a team that saw every card would have played
    decision: Decision | None = None  # the same move under the team's conventions, if any

    @cached_property
    def view(self) -> SeatView:
        return self.before.seen_by(self.before.to_move)

    @property
    def is_last_chance(self) -> bool:
        """The final round has begun, so the mover will not move again."""
        return self.before.turns_left is not None

    @cached_property
    def odds(self) -> CardOdds:
        return card_odds(self.view, self.view.seat, self.move.target)

    @cached_property
    def legal(self) -> list[Move]:
        return self.view.legal_moves()

    @cached_property
    def sure_plays(self) -> list[Move]:
        """The plays that clues and counting prove will succeed."""
        sets = self.view.holder_sets(self.view.seat).items()
        return [Move.play(order) for order, could_be in sets if not could_be & ~self.view.playable]

    @cached_property
    def stall(self) -> Move | None:
        """The best clue that misleads nobody, or else the one that touches fewest new cards."""
        if self.decision:
            expected = self.decision.expected
            if harmless := [clue.clue for clue in expected.true_clues if not clue.bad_touches]:
                return expected.best_first(harmless)[0]
        clues = (move for move in self.legal if move.is_clue)
        return min(clues, key=self._newly_touched, default=None)

    @cached_property
    def discard_risks(self) -> dict[Move, float]:
        """Each legal discard's chance of losing a last copy, oldest card first."""
        return {
            move: card_odds(self.view, self.view.seat, move.target).p_critical
            for move in self.legal
            if move.kind == MoveKind.DISCARD
        }

    @cached_property
    def safe_moves(self) -> list[Move]:
        """The other moves that can neither strike nor lose a last copy."""
        discards = [move for move, risk in self.discard_risks.items() if risk == 0]
        moves = [*self.sure_plays, *discards[:1], *filter(None, [self.stall])]
        return [move for move in moves if move != self.move]

    @cached_property
    def weighing(self) -> Weighing | None:
        """None if there was nothing else to do."""
        safest = sorted(self.discard_risks, key=self.discard_risks.__getitem__)[:1]
        candidates = [*self.safe_moves, *safest]
        if self.move in self.sure_plays:
            # Whether another card first was a better bet is the question that such a loss raises.
            candidates += [move for move in self.best_line[:1] if not move.is_clue]
        others = [move for move in dict.fromkeys(candidates) if move != self.move]
        if not others:
            return None
        moves = [self.move, *others]
        result = compare_moves(self.view, moves, seed=self.before.turn + 1, effort=self.effort)
        means = result.mean_best
        best = max(others, key=means.__getitem__)
        return Weighing(means[self.move], best, means[best])

    @property
    def clearly_better(self) -> Move | None:
        weighing = self.weighing
        return weighing.alternative if weighing and weighing.gain >= _CLEAR_GAIN else None

    def ruling(
        self, kind: Kind, verdict: Verdict, evidence: Counted, *, weigh: bool = False
    ) -> Ruling:
        """A ruling that accuses nobody. With `weigh`, it also says how the alternatives compare."""
        if weigh:
            evidence = evidence._replace(weighing=self.weighing)
        return Ruling.of(self.before.turn + 1, kind, verdict, evidence)

    def mistake(self, kind: Kind, evidence: Counted, better: Move) -> Ruling:
        return replace(self.ruling(kind, Verdict.MISTAKE, evidence), better=better)

    def _newly_touched(self, clue: Move) -> int:
        return len(set(self.view.would_touch(clue)) - self.view.touched)
