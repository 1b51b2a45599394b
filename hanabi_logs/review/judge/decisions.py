"""Each move of a game as its mover faced it, with what every seat believed at the time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.correction import MISCLICK
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.reader.appraisal import Appraisal, appraise, appraise_given
from hanabi_logs.conventions.reader.game import Minds
from hanabi_logs.conventions.reader.stepping import as_answered
from hanabi_logs.engine import Replay
from hanabi_logs.evaluation import Candidates
from hanabi_logs.review.judge.evidence import Evidence, Excuse
from hanabi_logs.review.judge.marks import marks_of
from hanabi_logs.review.judge.noted import answers_noted
from hanabi_logs.review.judge.rulings import BetterMove, Kind, Reading, Ruling
from hanabi_logs.review.judge.unknown_cards import may_be_excused
from hanabi_logs.rules import IdentitySet, Move, Verdict


class Case:
    """A game before the judge."""

    def __init__(self, replay: Replay, minds: Minds, effort: int = 1) -> None:
        self.effort = effort
        self.replay, self.profile, self.minds = replay, minds.profile, minds.by_turn
        self.cards = replay.final.cards  # by order; they may acquit a mover, but never blame one
        self.marks = marks_of(replay.game)  # by writer and card; they too may only acquit
        self.num_players = len(replay.game.players)
        self.decisions = {event.turn: Decision(self, event.turn) for event in replay.events}

    @property
    def is_exacting(self) -> bool:
        """Whether the team asked to be held to the letter of its conventions."""
        return self.profile.switches.strict and not self.profile.is_guess

    def between(self, first: int, last: int) -> list["Decision"]:
        """The decisions from one turn to another, both included, as far as the game has them."""
        return [self.decisions[turn] for turn in range(first, last + 1) if turn in self.decisions]

    def is_among(self, order: Order, members: IdentitySet) -> bool:
        card = self.cards[order]
        return card is not None and bool(members >> card & 1)

    def holders_mind(self, turn: int, order: Order) -> Mind | None:
        """The mind of a card's holder after this turn; None if nobody held it then."""
        minds = self.minds[turn]
        holder = minds[0].sight.holders.get(order)
        return None if holder is None else minds[holder]

    @cached_property
    def answers(self) -> dict[int, Order]:
        """By turn, the first card that was played, kept or noted because of that move."""
        answers: dict[int, Order] = {}
        for minds in self.minds:
            for mind in minds:
                if mind.answers and self.decisions[mind.answers[0]].seat == mind.seat:
                    answers.setdefault(*mind.answers)
        return answers_noted(self.marks, self.minds) | answers


@dataclass(eq=False)
class Decision:
    """One move, from its mover's seat."""

    case: Case
    turn: int

    def __post_init__(self) -> None:
        last = self.case.minds[self.turn][0].sight.last
        assert last is not None
        self.last, self.move, self.seat = last, last.move, last.seat
        self.state = self.case.replay.states[self.turn - 1]
        self.before = self.case.minds[self.turn - 1][self.seat]
        self.sight = self.before.sight
        self.hand = self.sight.hands[self.seat]

    @cached_property
    def after(self) -> Mind:
        """The mover's mind once they have moved, with the meaning that the team went on to show."""
        case = self.case
        mind, card = case.minds[self.turn][self.seat], case.answers.get(self.turn)
        meant = mind.heard.meant if mind.heard else None
        if card is None or (meant and (meant.asks_for(card) or card in meant.moved)):
            return mind
        answered = as_answered(case.profile, self.before, mind.sight, card)
        shown = answered.heard.meant if answered.heard else None
        # A card that no reading of this move accounts for was an answer to some other move.
        return answered if shown and (shown.asks_for(card) or card in shown.moved) else mind

    @property
    def meant(self) -> Interpretation | None:
        meant = self.after.heard.meant if self.after.heard else None
        return meant if meant and meant.purpose is not Purpose.UNKNOWN else None

    @property
    def is_misclick(self) -> bool:
        """Whether the team says so."""
        correction = self.case.minds[self.turn][self.seat].sight.correction
        return correction is not None and correction.meaning == MISCLICK

    @cached_property
    def reading(self) -> Reading:
        card, before = self.last.card, self.before
        if self.is_misclick:
            return Reading(is_misclick=True)
        if self.meant:
            return Reading(self.meant.convention, self.meant)
        if card is None or not self.last.is_good_play:
            return Reading()
        for mind in self.case.minds[self.turn]:
            asking = self.case.decisions[mind.answers[0]] if mind.answers else None
            if asking and asking.meant and asking.meant.asks_for(card):
                link = next(link for link in asking.meant.asked if link.order == card)
                return Reading(link.convention, None, asking.turn)
        if card in before.finessed:
            message = before.message_asking(card)
            if message and message.believed:
                name = before.asked[card].convention if card in before.asked else None
                return Reading(name or message.believed[0].convention, None, message.turn)
        is_deduced = card in before.deduced and before.deduced[card] != "good_touch"
        return Reading(before.deduced[card]) if is_deduced else Reading()

    @cached_property
    def appraisal(self) -> Appraisal:
        return appraise_given(self.case.profile, self.before, self.after)

    def clues_to(self, seat: Seat) -> list[Appraisal]:
        """Each clue that the mover could have given to a teammate."""
        return [appraise(self.case.profile, self.before, c) for c in self.sight.clues_to(seat)]

    @cached_property
    def candidates(self) -> Candidates | None:
        """None if the position cannot be valued."""
        case, made = self.case, self.case.minds[self.turn][self.seat]
        if self.move.is_clue and not made.sight.correction:
            # The clue that was given has been read already.
            self.before.appraisals[self.move] = appraise_given(case.profile, self.before, made)
        return Candidates.of(case.profile, self.before, case.effort)

    def best_first(self, moves: Iterable[Move]) -> list[Move]:
        """By their values; as they are, where the position has none."""
        moves = list(moves)
        if len(moves) < 2 or self.candidates is None:
            return moves
        return [candidate.move for candidate in self.candidates.ranked(moves)]

    def best_clues_first(self, clues: Iterable[Appraisal]) -> list[Appraisal]:
        by_move = {clue.clue: clue for clue in clues}
        return [by_move[move] for move in self.best_first(by_move)]

    @property
    def card(self) -> Order:
        """The one played or discarded."""
        assert self.last.card is not None
        return self.last.card

    @property
    def receiver(self) -> Seat:
        return Seat(self.move.target)

    @property
    def round_before(self) -> list["Decision"]:
        """The teammates' turns since the mover's last."""
        return self.case.between(self.turn - self.case.num_players + 1, self.turn - 1)

    @property
    def round_after(self) -> list["Decision"]:
        """The teammates' turns until the mover's next."""
        return self.case.between(self.turn + 1, self.turn + self.case.num_players - 1)

    def next_move_of(self, seat: Seat) -> "Decision | None":
        return self.case.decisions.get(self.turn + self.sight.turns_between(self.seat, seat))

    @property
    def lost_last_copy(self) -> bool:
        return self.case.replay.states[self.turn].max_score < self.state.max_score

    @property
    def loss(self) -> Kind:
        if self.last.misplayed:
            return Kind.STRIKE
        return Kind.LAST_COPY_LOST if self.lost_last_copy else Kind.NEEDED_CARD_LOST

    def excused(
        self, kind: Kind, verdict: Verdict, evidence: Evidence, excuse: Excuse | None = None
    ) -> Ruling:
        """A ruling that accuses nobody."""
        return Ruling(
            turn=self.turn,
            kind=kind,
            verdict=verdict,
            cause_turn=self.turn,
            evidence=evidence,
            excuse=excuse,
        )

    def doubted(self, kind: Kind, evidence: Evidence, excuse: Excuse | None) -> Ruling:
        return self.excused(kind, Verdict.UNCLASSIFIED, evidence, excuse)

    def blamed(
        self, kind: Kind, convention: str, evidence: Evidence, better: Move | None
    ) -> Ruling:
        """A mistake; or a forced move, if there was no better one."""
        if better is None or better == self.move:
            return self.excused(kind, Verdict.FORCED, evidence, Excuse.NO_CLEAN_MOVE)
        if may_be_excused(self.before, evidence):
            return self.doubted(kind, evidence, Excuse.UNKNOWN_CARD)
        return Ruling(
            turn=self.turn,
            kind=kind,
            verdict=Verdict.MISTAKE,
            cause_turn=self.turn,
            evidence=evidence,
            convention=convention,
            better=self.with_gains(better),
        )

    def caused_by(self, cause: Ruling, evidence: Evidence) -> Ruling:
        """This move's damage, as following from an earlier ruling or from its root."""
        return Ruling(
            turn=self.turn,
            kind=self.loss,
            verdict=Verdict.CONSEQUENCE,
            cause_turn=cause.cause_turn,
            evidence=evidence,
        )

    def with_gains(self, move: Move) -> BetterMove:
        if not move.is_clue or move not in self.sight.clues_to(Seat(move.target)):
            return BetterMove(move)
        clue = appraise(self.case.profile, self.before, move)
        plays = tuple(order for order in clue.plays if order not in self.hand)
        return BetterMove(move, plays, clue.kept, clue.fixed, bool(clue.bad_touches))
