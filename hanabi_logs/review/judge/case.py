"""A whole game before the judge: every decision, every card and the players' notes."""

from functools import cached_property

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.correction import MISCLICK
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.reader.appraisal import appraise_given
from hanabi_logs.conventions.reader.game import Minds
from hanabi_logs.conventions.reader.stepping import as_answered
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.judge.rulings import Reading
from hanabi_logs.review.marks import answers_noted, marks_of
from hanabi_logs.rules import IdentitySet


class Case:
    def __init__(self, replay: Replay, minds: Minds, effort: int = 1) -> None:
        self.replay, self.effort = replay, effort
        self.profile, self.minds = minds.profile, minds.by_turn
        self.cards = replay.final.cards  # by order; they may acquit a mover, but never blame one
        self.marks = marks_of(replay.game)  # by writer and card; they too may only acquit
        self.num_players = len(replay.game.players)
        self.decisions = {event.turn: self._decision(event.turn) for event in replay.events}

    @cached_property
    def answers(self) -> dict[int, Order]:
        """By turn, the first card that was played, kept or noted because of that move."""
        answers: dict[int, Order] = {}
        for minds in self.minds:
            for mind in minds:
                if mind.answers and self.replay.events[mind.answers[0] - 1].seat == mind.seat:
                    answers.setdefault(*mind.answers)
        return answers_noted(self.marks, self.minds) | answers

    def _decision(self, turn: int) -> Decision:
        """The move has the meaning that the team went on to show, if it could have had it."""
        event, card = self.replay.events[turn - 1], self.answers.get(turn)
        before, first = self.minds[turn - 1][event.seat], self.minds[turn][event.seat]
        if event.move.is_clue and not first.sight.correction:
            # The clue that was given need not be read again to be valued.
            before.appraisals[event.move] = appraise_given(self.profile, before, first)
        after = first
        if card is not None and not _accounts_for(first, card):
            answered = as_answered(self.profile, before, first.sight, card)
            after = answered if _accounts_for(answered, card) else first
        expected = Expected(self.profile, before, self.effort)
        return Decision(expected, self.replay.states[turn - 1], after)

    def between(self, first: int, last: int | None = None) -> list[Decision]:
        """The decisions from one turn to another, both included; by default, to the end."""
        turns = range(first, (len(self.decisions) if last is None else last) + 1)
        return [self.decisions[turn] for turn in turns if turn in self.decisions]

    def round_before(self, decision: Decision) -> list[Decision]:
        """The teammates' turns since the mover's last."""
        return self.between(decision.turn - self.num_players + 1, decision.turn - 1)

    def round_after(self, decision: Decision) -> list[Decision]:
        """The teammates' turns until the mover's next."""
        return self.between(decision.turn + 1, decision.turn + self.num_players - 1)

    def next_move(self, decision: Decision, seat: Seat) -> Decision | None:
        return self.decisions.get(decision.turn + decision.sight.turns_between(decision.seat, seat))

    def is_among(self, order: Order, members: IdentitySet) -> bool:
        card = self.cards[order]
        return card is not None and bool(members >> card & 1)

    def holders_mind(self, turn: int, order: Order) -> Mind | None:
        """The mind of a card's holder after this turn; None if nobody held it then."""
        minds = self.minds[turn]
        holder = minds[0].sight.holders.get(order)
        return None if holder is None else minds[holder]

    def lost_last_copy(self, decision: Decision) -> bool:
        return self.replay.states[decision.turn].max_score < decision.state.max_score

    def is_misclick(self, decision: Decision) -> bool:
        """Whether the team says so."""
        correction = decision.after.sight.correction
        return correction is not None and correction.meaning == MISCLICK

    def reading(self, decision: Decision) -> Reading:
        card, before = decision.last.card, decision.before
        if self.is_misclick(decision):
            return Reading(is_misclick=True)
        if decision.meant:
            return Reading(decision.meant.convention, decision.meant)
        if card is None or not decision.last.is_good_play:
            return Reading()
        for mind in self.minds[decision.turn]:
            asking = self.decisions[mind.answers[0]] if mind.answers else None
            if asking and asking.meant and asking.meant.asks_for(card):
                link = next(link for link in asking.meant.asked if link.order == card)
                return Reading(link.convention, None, asking.turn)
        message = before.message_asking(card) if card in before.finessed else None
        if message and message.believed:
            name = before.asked[card].convention if card in before.asked else None
            return Reading(name or message.believed[0].convention, None, message.turn)
        # Nearly every clued card is narrowed by the rule against bad touches, so that says nothing.
        name = before.deduced.get(card)
        return Reading(None if name == self.profile.source_of(Duty.CLEAN_CLUES) else name)


def _accounts_for(mind: Mind, card: Order) -> bool:
    """Whether the move that this mind has just read asks for a card, or moves it."""
    meant = mind.heard.meant if mind.heard else None
    return meant is not None and (meant.asks_for(card) or card in meant.moved)
