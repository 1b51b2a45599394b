"""A game, what every seat believed on every turn of it, and the rulings made so far."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from hanabi_logs.conventions.beliefs.appraisal import Appraisal, appraise, appraise_given
from hanabi_logs.conventions.beliefs.convention import Profile
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.table import Table
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import clue_name
from hanabi_logs.rules import Move, MoveKind, Verdict
from hanabi_logs.wording import listed


class Hearing:
    def __init__(self, replay: Replay, profile: Profile, *, is_guess: bool) -> None:
        self.replay = replay
        self.profile = profile
        self.is_guess = is_guess  # the team did not name this profile, and may know more
        self.players = replay.game.players
        self.variant = replay.game.variant
        self.cards = replay.final.cards  # by order; a ruling may use them to acquit, never to blame
        self.minds = [self._minds_of(seat) for seat in range(len(self.players))]  # [seat][turn]
        self.turns = {event.turn: Turn(self, event.turn) for event in replay.events}
        self.rulings: dict[int, Ruling] = {}

    @property
    def is_exacting(self) -> bool:
        """Whether the team asked to be held to the letter of its conventions, harm or no harm."""
        return self.profile.switches.strict and not self.is_guess

    def between(self, first: int, last: int) -> list["Turn"]:
        """The turns from one to another, both included, as far as the game has them."""
        return [self.turns[number] for number in range(first, last + 1) if number in self.turns]

    def card_name(self, order: int) -> str:
        card = self.cards[order]
        return "card" if card is None else self.variant.card_name(card)

    def last_copy(self, order: int) -> str:
        """`the last green 4`; but `the green 5`, of which there never was another."""
        has_twin = sum(card == self.cards[order] for card in self.variant.deck) > 1
        return f"the {'last ' * has_twin}{self.card_name(order)}"

    def is_among(self, order: int, members: int) -> bool:
        card = self.cards[order]
        return card is not None and bool(members >> card & 1)

    def _minds_of(self, seat: int) -> list[Mind]:
        deal, *later = (Table.of(state.seen_by(seat)) for state in self.replay.states)
        return list(accumulate(later, Mind.after, initial=Mind(self.profile, deal)))


@dataclass(eq=False)
class Turn:
    """One move, from its mover's seat."""

    hearing: Hearing
    number: int

    def __post_init__(self) -> None:
        hearing = self.hearing
        self.event = hearing.replay.events[self.number - 1]
        self.move, self.seat = self.event.move, self.event.seat
        self.mover = hearing.players[self.seat]
        self.state = hearing.replay.states[self.number - 1]
        self.before, self.after = hearing.minds[self.seat][self.number - 1 : self.number + 1]
        self.table = self.before.table
        self.own_hand = self.table.hands[self.seat]

    @cached_property
    def appraisal(self) -> Appraisal:
        return appraise_given(self.before, self.after)

    @property
    def round_before(self) -> list["Turn"]:
        """The teammates' turns since the mover's last."""
        return self.hearing.between(self.number - len(self.hearing.players) + 1, self.number - 1)

    @property
    def lost_last_copy(self) -> bool:
        return self.hearing.replay.states[self.number].max_score < self.state.max_score

    @property
    def is_good_play(self) -> bool:
        return self.move.kind == MoveKind.PLAY and not self.event.misplayed

    @property
    def card(self) -> str:
        """The card played or discarded: `the green 4`, `the last green 4`."""
        hearing, order = self.hearing, self.move.target
        return (
            hearing.last_copy(order) if self.lost_last_copy else f"the {hearing.card_name(order)}"
        )

    @property
    def deed(self) -> str:
        """`clued Bob red`, `discarded the last green 4`."""
        if self.move.is_clue:
            return f"clued {self._clue_to(self.move)}"
        return f"{'played' if self.move.kind == MoveKind.PLAY else 'discarded'} {self.card}"

    @property
    def is_about_chop(self) -> bool:
        return self.appraisal.meaning.focus == self.before.chop(self.move.target)

    @property
    def clue_words(self) -> str:
        """`Alice's green clue on turn 12`."""
        return (
            f"{self.mover}'s {clue_name(self.hearing.variant, self.move)} "
            f"clue on turn {self.number}"
        )

    @property
    def loss(self) -> Kind:
        if self.event.misplayed:
            return Kind.STRIKE
        return Kind.LAST_COPY_LOST if self.lost_last_copy else Kind.NEEDED_CARD_LOST

    def slot(self, order: int) -> str:
        return f"slot {self.state.slot(order)}"

    def untouched(self, seat: int) -> list[int]:
        """Oldest first."""
        return [order for order in self.table.hands[seat] if order not in self.table.touched]

    def rule(self, kind: Kind, verdict: Verdict, text: str) -> Ruling:
        """Record a ruling that accuses nobody, unless this turn has one. Gives the one in force."""
        ruling = Ruling(
            turn=self.number, kind=kind.value, verdict=verdict, cause_turn=self.number, text=text
        )
        return self.hearing.rulings.setdefault(self.number, ruling)

    def blame(self, kind: Kind, convention: str, text: str, better: Move | None) -> Ruling:
        """Record a mistake; or a forced move, if there was no better one."""
        if better is None or better == self.move:
            return self.rule(kind, Verdict.FORCED, f"{text} No other move was safe.")
        advice = (
            f"To keep to the {convention.replace('_', ' ')} convention, "
            f"{self.mover} could have {self._advice(better)}."
        )
        return self.charge(kind, convention, f"{text} {advice}", better)

    def charge(self, kind: Kind, convention: str, text: str, better: Move) -> Ruling:
        """Record a mistake whose text already names the convention and the better move."""
        held = self.hearing.rulings.get(self.number)
        if held and self._is_final(held):
            return held
        ruling = self.hearing.rulings[self.number] = Ruling(
            turn=self.number,
            kind=kind.value,
            verdict=Verdict.MISTAKE,
            cause_turn=self.number,
            text=text,
            convention=convention,
            better_move=better,
        )
        return ruling

    def excuse(self, cause: Ruling, text: str) -> Ruling:
        """Record this move's damage as following from an earlier ruling, or from its root."""
        ruling = Ruling(
            turn=self.number,
            kind=self.loss.value,
            verdict=Verdict.CONSEQUENCE,
            cause_turn=cause.cause_turn,
            text=text,
        )
        return self.hearing.rulings.setdefault(self.number, ruling)

    def _advice(self, move: Move) -> str:
        """`played slot 2`, `clued Bob 5, which saves the green 5`."""
        if move.kind == MoveKind.PLAY:
            return f"played {self.slot(move.target)}"
        if move.kind == MoveKind.DISCARD:
            is_chop = move.target == self.before.chop(self.seat)
            return f"discarded {self.slot(move.target)}{', their chop' * is_chop}"
        clue, name = appraise(self.before, move), self.hearing.card_name
        if plays := [name(order) for order in clue.plays if order not in self.own_hand]:
            gain = f"gets the {listed(plays)} played"
        elif clue.fixed:
            gain = "stops a misplay"
        elif clue.kept:
            gain = f"saves the {listed([name(order) for order in clue.kept])}"
        else:
            return f"passed the turn by cluing {self._clue_to(move)}"
        flaw = " but touches a spare card too" * bool(clue.bad_touches)
        return f"clued {self._clue_to(move)}, which {gain}{flaw}"

    def _clue_to(self, clue: Move) -> str:
        return f"{self.hearing.players[clue.target]} {clue_name(self.hearing.variant, clue)}"

    def _is_final(self, held: Ruling) -> bool:
        """A turn has one ruling. A mistake displaces only a minor one that nothing hangs on."""
        others = (ruling for ruling in self.hearing.rulings.values() if ruling is not held)
        is_cause = any(ruling.cause_turn == self.number for ruling in others)
        is_grave = held.kind in (Kind.STRIKE, Kind.LAST_COPY_LOST)
        return is_cause or is_grave or held.verdict is Verdict.MISTAKE
