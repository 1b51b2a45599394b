"""One move from its mover's seat. It may be real or imagined, and it holds no later move."""

from functools import cached_property

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.reader.appraisal import Appraisal, appraise_given
from hanabi_logs.conventions.reader.stepping import after as mind_after
from hanabi_logs.engine import State
from hanabi_logs.hindsight import CardOdds, card_odds
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.rules import Move


class Decision:
    """`before` and `after` are the mover's minds. `state` serves only to try other moves."""

    def __init__(self, expected: Expected, state: State, after: Mind) -> None:
        assert after.sight.last is not None
        self.expected, self.state, self.after, self.last = expected, state, after, after.sight.last
        self.profile, self.before = expected.profile, expected.mind
        self.sight, self.turn = self.before.sight, after.sight.turn
        self.move, self.seat = self.last.move, self.last.seat
        self.hand = self.sight.hands[self.seat]

    @classmethod
    def imagined(cls, expected: Expected, state: State, move: Move) -> "Decision":
        mind = expected.mind
        if move.is_clue:
            decision = cls(expected, state, expected.appraise(move).after)
            decision.appraisal = expected.appraise(move)
            return decision
        sight = Sight.of(state.apply(move).seen_by(mind.seat))
        return cls(expected, state, mind_after(expected.profile, mind, sight))

    @property
    def meant(self) -> Interpretation | None:
        meant = self.after.heard.meant if self.after.heard else None
        return meant if meant and meant.purpose is not Purpose.UNKNOWN else None

    @cached_property
    def appraisal(self) -> Appraisal:
        return appraise_given(self.profile, self.before, self.after)

    @property
    def card(self) -> Order:
        """The one played or discarded."""
        assert self.last.card is not None
        return self.last.card

    @cached_property
    def odds(self) -> CardOdds:
        """Of that card, by clues and counting."""
        return card_odds(self.sight.view, self.seat, self.card)

    @property
    def was_due(self) -> bool:
        """Whether the card moved had been due on an earlier turn."""
        mind = self.before.previous
        while mind and self.card in mind.inferred and self.card not in mind.plays(self.seat):
            mind = mind.previous
        return mind is not None and self.card in mind.inferred

    @property
    def receiver(self) -> Seat:
        return Seat(self.move.target)

    @property
    def recent_clues(self) -> list[int]:
        """The turns of the teammates' clues since the mover's last turn."""
        events = self.sight.view.events[max(0, self.turn - len(self.sight.hands)) :]
        return [event.turn for event in events if event.touched]

    def first_touch(self, card: Order) -> int | None:
        """The turn of the first clue that touched a card, if one had."""
        return next((e.turn for e in self.sight.view.events if card in e.touched), None)

    def clue_behind(self, card: Order) -> int | None:
        """The turn of the move that the mover went by for one of their cards."""
        message = self.before.message_asking(card)
        return message.turn if message else self.first_touch(card)

    @property
    def rescued_chop(self) -> Order | None:
        """A protected card that a teammate was going to discard, until this clue."""
        before, after = self.before, self.after
        for seat in self.sight.seats_after(self.seat) if self.move.is_clue else ():
            chop = before.endangered(seat)
            is_kept = after.chop(seat) != chop or after.is_busy(seat)
            if chop is not None and is_kept and not before.is_busy(seat):
                return chop
        return None

    @property
    def is_urgent_clue(self) -> bool:
        """Whether it kept a teammate from a misplay, or from discarding a protected card."""
        if not self.move.is_clue:
            return False
        clue = self.appraisal
        return bool(clue.fixed) or clue.purpose is Purpose.FIX or self.rescued_chop is not None
