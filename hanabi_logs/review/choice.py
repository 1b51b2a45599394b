"""One move as its mover faced it: what they could prove, and what else they could have done."""

from dataclasses import dataclass, replace
from functools import cached_property

from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.engine import Event, SeatView, State
from hanabi_logs.engine.words import move_name
from hanabi_logs.hindsight import CardOdds, card_odds, compare_moves
from hanabi_logs.rules import Identity, Move, MoveKind, Verdict

# Points on average. A smaller lead is within the noise of a sample.
_CLEAR_GAIN = 0.25


@dataclass(frozen=True)
class Weighing:
    """The move beside its best alternative, over the deals that the mover could not tell apart.

    Each figure is the mean best score after that move, and so assumes perfect play from there on.
    """

    made: float
    alternative: Move
    instead: float
    worlds: int
    enumerated: bool

    @property
    def gain(self) -> float:
        return self.instead - self.made

    @property
    def is_clear(self) -> bool:
        return self.gain >= _CLEAR_GAIN


@dataclass(frozen=True)
class Choice:
    """Verdicts rest on `view` alone. The states serve to say what came of the move."""

    before: State
    after: State
    costly: bool  # the best reachable score fell on this turn
    best_line: tuple[Move, ...]  # what a team that saw every card would have played
    effort: int

    @cached_property
    def event(self) -> Event:
        assert self.after.event is not None  # only the deal has none
        return self.after.event

    @cached_property
    def view(self) -> SeatView:
        return self.before.seen_by(self.event.seat)

    @property
    def mover(self) -> str:
        return self.before.players[self.event.seat]

    @property
    def identity(self) -> Identity:
        """Of the card played or discarded."""
        return int(self.after.deck[self.event.move.target])

    @property
    def card(self) -> str:
        return self.before.variant.card_name(self.identity)

    @property
    def lost_last_copy(self) -> bool:
        return self.after.max_score < self.before.max_score

    @property
    def is_last_chance(self) -> bool:
        """The final round has begun, so the mover will not move again."""
        return self.before.turns_left is not None

    @cached_property
    def odds(self) -> CardOdds:
        return card_odds(self.view, self.event.seat, self.event.move.target)

    @cached_property
    def legal(self) -> list[Move]:
        return self.view.legal_moves()

    @cached_property
    def sure_plays(self) -> list[Move]:
        """The plays that clues and counting prove will succeed."""
        sets = self.view.holder_sets(self.event.seat).items()
        return [Move.play(order) for order, could_be in sets if not could_be & ~self.view.playable]

    @cached_property
    def stall(self) -> Move | None:
        """A clue that passes the turn while touching as few new cards as it can."""
        clues = (move for move in self.legal if move.is_clue)
        return min(clues, key=self._newly_touched, default=None)

    @cached_property
    def discard_risks(self) -> dict[Move, float]:
        """Each legal discard's chance of losing a last copy, oldest card first."""
        return {
            move: card_odds(self.view, self.event.seat, move.target).p_critical
            for move in self.legal
            if move.kind == MoveKind.DISCARD
        }

    @cached_property
    def safe_moves(self) -> list[Move]:
        """The other moves that can neither strike nor lose a last copy."""
        discards = [move for move, risk in self.discard_risks.items() if risk == 0]
        moves = [*self.sure_plays, *discards[:1], *filter(None, [self.stall])]
        return [move for move in moves if move != self.event.move]

    @cached_property
    def weighing(self) -> Weighing | None:
        """None if there was nothing else to do."""
        safest = sorted(self.discard_risks, key=self.discard_risks.__getitem__)[:1]
        candidates = [*self.safe_moves, *safest]
        if self.after.stack_score > self.before.stack_score:
            # Whether another card first was a better bet is the question that such a loss raises.
            candidates += [move for move in self.best_line[:1] if not move.is_clue]
        others = [move for move in dict.fromkeys(candidates) if move != self.event.move]
        if not others:
            return None
        moves = [self.event.move, *others]
        result = compare_moves(self.view, moves, seed=self.event.turn, effort=self.effort)
        means = result.mean_best
        best = max(others, key=means.__getitem__)
        return Weighing(means[self.event.move], best, means[best], result.worlds, result.enumerated)

    def ruling(self, kind: str, verdict: Verdict, text: str, *, weigh: bool = False) -> Ruling:
        """A ruling that accuses nobody. With `weigh`, it also says how the alternatives compare."""
        if weigh and self.weighing:
            text += f" {self._weighing_text(self.weighing)}"
        turn = self.event.turn
        return Ruling(
            turn=turn, kind=kind, verdict=verdict, cause_turn=turn, text=" ".join(text.split())
        )

    def mistake(self, kind: str, text: str, better: Move) -> Ruling:
        stalls = better == self.stall
        advice = "stall with a clue" if stalls else move_name(self.view, better)
        ruling = self.ruling(kind, Verdict.MISTAKE, f"{text} Better: {advice}.")
        return replace(ruling, better_move=better)

    def _weighing_text(self, weighing: Weighing) -> str:
        other = weighing.alternative
        name = (
            "a clue"
            if other.is_clue
            else f"a {move_name(self.view, other).replace(' ', ' of ', 1)}"
        )
        deals = (
            f"the {weighing.worlds} deals"
            if weighing.enumerated
            else f"{weighing.worlds} sampled deals"
        )
        scope = (
            f"Over {deals} that looked the same to them"
            if weighing.worlds > 1
            else "From their seat"
        )
        return (
            f"{scope}, this move kept {weighing.made:.1f} within reach on average, "
            f"against {weighing.instead:.1f} for {name}."
        )

    def _newly_touched(self, clue: Move) -> int:
        return len(set(self.view.would_touch(clue)) - self.view.touched)
