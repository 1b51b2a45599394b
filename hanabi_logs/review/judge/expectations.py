"""What the conventions expect of the player to move, from that player's seat alone."""

from collections.abc import Iterable
from functools import cached_property

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.reader.appraisal import Appraisal, appraise, team_would_know
from hanabi_logs.evaluation import Candidates
from hanabi_logs.rules import Move, MoveKind, identities_in


class Expected:
    """The same for the move that was made and for every move that is imagined in its place."""

    def __init__(self, profile: Profile, mind: Mind, effort: int = 1) -> None:
        self.profile, self.mind, self._effort = profile, mind, effort
        self.plays = mind.plays(mind.seat)  # the most pressing first
        self.chop, self.trash = mind.chop(mind.seat), mind.trash(mind.seat)
        self.discard = next(iter(self.trash), self.chop)  # None in a locked hand

    @cached_property
    def candidates(self) -> Candidates | None:
        """None if the position cannot be valued."""
        return Candidates.of(self.profile, self.mind, self._effort)

    def best_first(self, moves: Iterable[Move]) -> list[Move]:
        """By their values; in the order given, where the position has none."""
        moves = list(dict.fromkeys(moves))
        if len(moves) < 2 or self.candidates is None:
            return moves
        return [candidate.move for candidate in self.candidates.ranked(moves)]

    def appraise(self, clue: Move) -> Appraisal:
        return appraise(self.profile, self.mind, clue)

    def gets_played(self, move: Move) -> tuple[Order, ...]:
        if not move.is_clue:
            return (Order(move.target),) * (move.kind == MoveKind.PLAY)
        is_readable = move in self.mind.sight.clues_to(Seat(move.target))
        plays = self.appraise(move).plays if is_readable else ()
        return tuple(order for order in plays if self.mind.sight.holders[order] != self.mind.seat)

    def clues_to(self, seat: Seat) -> list[Appraisal]:
        return [*map(self.appraise, self.mind.sight.clues_to(seat))]

    def clues_on(self, card: Order) -> list[Appraisal]:
        """The clues that would touch a teammate's card."""
        sight = self.mind.sight
        clues = sight.clues_to(sight.holders[card])
        return [self.appraise(c) for c in clues if sight.is_among(card, sight.view.touch_set(c))]

    @cached_property
    def true_clues(self) -> list[Appraisal]:
        """Those that nobody would misread, and that this team would know how to give."""
        seats = self.mind.sight.seats_after(self.mind.seat)
        clues = (clue for seat in seats for clue in self.clues_to(seat))
        return [clue for clue in clues if clue.is_true and team_would_know(self.profile, clue)]

    def saving_clues(self, seat: Seat) -> list[Appraisal]:
        """The true clues that keep a chop, and leave a cheaper card there. Clean ones, if any."""
        chop, stake = self.mind.chop(seat), _points_on_chop(self.mind, seat)
        saves = [
            clue
            for clue in self.clues_to(seat)
            if clue.is_true
            and clue.after.chop(seat) != chop
            and (clue.after.is_busy(seat) or _points_on_chop(clue.after, seat) < stake)
        ]
        clean = [clue for clue in saves if not clue.bad_touches]
        direct = [clue for clue in clean or saves if chop in clue.after.sight.touched]
        return direct or clean or saves

    def keeping_clues(self, card: Order) -> list[Appraisal]:
        """The clues that save a chop. A last copy can also be kept by giving its holder a play."""
        sight = self.mind.sight
        seat = sight.holders[card]
        if not sight.is_among(card, sight.critical):
            saves = self.saving_clues(seat)
            return [c for c in saves if not c.bad_touches and card not in c.maybe_mine]
        return self.saving_clues(seat) or [
            clue
            for clue in self.clues_to(seat)
            if clue.is_sound
            and any(sight.is_among(order, sight.playable) for order in clue.after.plays(seat)[:1])
        ]

    def fixing_clues(self, card: Order) -> list[Appraisal]:
        """The clues that stop this card from being misplayed, and start no other misplay."""
        clues = self.clues_to(self.mind.sight.holders[card])
        return [clue for clue in clues if card in clue.fixed and clue.is_true]


def _points_on_chop(mind: Mind, seat: Seat) -> float:
    """What its discard would lose; half a point for a protected card that has a twin left."""
    chop, sight = mind.endangered(seat), mind.sight
    if chop is None:
        return 0
    if not sight.is_among(chop, sight.critical):
        return 0.5
    below = sight.stack_order.below
    return 1 + sum(sight.cards[chop] in below[card] for card in identities_in(sight.needed))


def is_about_to_lose(mind: Mind, seat: Seat) -> bool:
    """Whether a seat has nothing to do but discard a last copy."""
    chop, sight = mind.chop(seat), mind.sight
    return chop is not None and sight.is_among(chop, sight.critical) and not mind.is_busy(seat)
