"""One seat's beliefs after one turn."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from hanabi_logs.conventions.model.cards import Order, Seat, sole, within
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Message,
    Purpose,
)
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.model.switches import Switches
from hanabi_logs.rules import Identity, IdentitySet, Move


class StandingRules(Protocol):
    """The rules of a profile that a mind needs on every turn, such as which card is the chop."""

    @property
    def switches(self) -> Switches: ...
    @property
    def is_guess(self) -> bool: ...
    @property
    def is_agreed(self) -> bool: ...
    def habits_of(self, seat: int) -> Habits: ...
    def __contains__(self, piece_name: str) -> bool: ...
    def chop(self, mind: Mind, seat: Seat) -> Order | None: ...
    def order_plays(self, mind: Mind, seat: Seat, plays: list[Order]) -> list[Order]: ...
    def protector(self, mind: Mind, order: Order) -> str | None: ...
    def discard_ban(self, mind: Mind) -> str | None: ...
    def owes_clue(self, mind: Mind) -> bool: ...
    def allows_delay(self, owed: Interpretation, instead: Message) -> bool: ...


class Outlook(NamedTuple):
    """The plays and misplays that will happen if no more clues are given."""

    plays: tuple[Order, ...]  # lower ranks first
    misplays: tuple[Order, ...]  # will be played and fail, unless they are fixed
    played: IdentitySet  # what `plays` adds to the stacks, as far as this seat knows
    playable: IdentitySet  # after that


class Reactions(NamedTuple):
    """How players reacted to earlier moves. Each pair is that move's turn and a card."""

    declined: frozenset[tuple[int, Order]] = frozenset()  # asked for, and not played
    answered: frozenset[tuple[int, Order]] = frozenset()  # played, or kept, because of that move
    # Cards that were due when their holder discarded, and have not been clued since.
    held_back: frozenset[Order] = frozenset()


@dataclass(slots=True, kw_only=True, eq=False)
class Mind:
    """What one seat believes of its own cards, and takes the others to believe of theirs.

    A mind never changes once it is handed out: each move gives a new one.
    """

    rules: StandingRules
    sight: Sight
    # What is carried from turn to turn.
    previous: Mind | None = None  # one turn earlier, after any second reading
    messages: tuple[Message, ...] = ()  # oldest first
    memory: Mapping[str, Any] = field(default_factory=dict)  # by piece: its own state
    evidence: Reactions = field(default_factory=Reactions)
    is_early_game: bool = True  # nobody has discarded an unknown card yet
    # What the last move did.
    heard: Message | None = None  # its message, as first read
    answers: tuple[int, Order] | None = None  # the turn that it answered, and with which card
    # What follows from the messages.
    inferred: dict[Order, IdentitySet]  # by held card: its holder's belief
    asked: dict[Order, Connection] = field(default_factory=dict)  # prompted or finessed cards
    deduced: dict[Order, str] = field(default_factory=dict)  # by card: the piece that deduced it
    finessed: frozenset[Order] = frozenset()  # to be played, though no clue has touched them
    gotten: frozenset[Order] = frozenset()  # touched, finessed, or known in some other way
    moved: frozenset[Order] = frozenset()
    warned: frozenset[Seat] = frozenset()
    appraisals: dict[Move, Any] = field(default_factory=dict, init=False)  # kept by `appraise`
    _plays: dict[Seat, list[Order]] = field(default_factory=dict, init=False)
    _outlook: Outlook | None = field(default=None, init=False)
    _positions: dict[Seat, list[Order]] = field(default_factory=dict, init=False)
    _gotten_by_seat: list[IdentitySet] | None = field(default=None, init=False)

    @property
    def seat(self) -> Seat:
        return self.sight.seat

    def narrow(self, narrowed: Mapping[Order, IdentitySet], piece_name: str) -> None:
        """Apply the smaller sets that a piece has deduced. Only for a mind still being built."""
        blind = narrowed.keys() - self.gotten
        self.inferred.update(narrowed)
        self.deduced = self.deduced | dict.fromkeys(narrowed, piece_name)
        self.finessed |= {o for o in blind if within(narrowed[o], self.sight.playable)}
        self.gotten |= blind
        self._plays, self._positions, self._outlook, self._gotten_by_seat = {}, {}, None, None

    def identity(self, order: Order) -> Identity | None:
        """What a held card is, if this seat sees it or believes it to be exactly one card."""
        card = self.sight.cards[order]
        return sole(self.inferred[order]) if card is None else card

    def chop(self, seat: Seat) -> Order | None:
        """The card that a seat discards when it has nothing else to do. None if it has none."""
        return self.rules.chop(self, seat)

    def plays(self, seat: Seat) -> list[Order]:
        """The cards that a seat believes playable, in the order in which they are due."""
        if seat not in self._plays:
            hand, playable, asked = self.sight.hands[seat], self.sight.playable, self.asked
            due = [order for order in reversed(hand) if within(self.inferred[order], playable)]
            first = [order for order in asked if order in due]
            first.sort(key=lambda order: not asked[order].is_blind)
            plays = first + [order for order in due if order not in asked]
            self._plays[seat] = self.rules.order_plays(self, seat, plays) if plays else plays
        return self._plays[seat]

    def trash(self, seat: Seat) -> list[Order]:
        """The cards that a seat believes to be of no use, newest first."""
        hand = self.sight.hands[seat]
        return [order for order in reversed(hand) if not self.inferred[order] & self.sight.needed]

    def is_busy(self, seat: Seat) -> bool:
        """Whether a seat has a play or known trash, or was warned not to discard."""
        return bool(seat in self.warned or self.plays(seat) or self.trash(seat))

    def is_locked(self, seat: Seat) -> bool:
        return self.chop(seat) is None and not self.plays(seat) and not self.trash(seat)

    def finesse_positions(self, seat: Seat) -> list[Order]:
        """A seat's cards that are not gotten, newest first."""
        if seat not in self._positions:
            hand, gotten = self.sight.hands[seat], self.gotten
            self._positions[seat] = [order for order in reversed(hand) if order not in gotten]
        return self._positions[seat]

    def gotten_identities(self, *, without: Seat | None = None) -> IdentitySet:
        """The identities of the gotten cards that this seat can name, leaving out one hand."""
        if self._gotten_by_seat is None:
            self._gotten_by_seat = [0] * len(self.sight.hands)
            for order in self.gotten:
                if (card := self.identity(order)) is not None:
                    self._gotten_by_seat[self.sight.holders[order]] |= 1 << card
        members = 0
        for seat, cards in enumerate(self._gotten_by_seat):
            if seat != without:
                members |= cards
        return members

    def vague_cards(self, seat: Seat) -> IdentitySet:
        """The identities of a seat's cards that we see and they cannot name.

        These are touched cards, and the layers of a finesse. Their holder may clue a second copy.
        """
        members, touched, asked = 0, self.sight.touched, self.asked
        for order in self.sight.hands[seat]:
            if order not in touched and not (order in asked and asked[order].is_layer):
                continue
            card = self.sight.cards[order]
            if card is not None and self.inferred[order] != 1 << card:
                members |= 1 << card
        return members

    def copies_elsewhere(self, order: Order | None) -> IdentitySet:
        """The identities of all other held cards that this seat can name."""
        members = 0
        for other in self.inferred:
            if other != order and (card := self.identity(other)) is not None:
                members |= 1 << card
        return members

    def endangered(self, seat: Seat) -> Order | None:
        """Another seat's chop, if it is a card that the team must not lose."""
        chop = self.chop(seat)
        return chop if chop is not None and self.rules.protector(self, chop) else None

    def message_on(self, order: Order) -> Message | None:
        """The latest message that says what a card is."""
        for message in reversed(self.messages):
            if any(option.focus == order and option.identities for option in message.believed):
                return message
        return None

    def message_asking(self, order: Order) -> Message | None:
        """The message that prompted or finessed a card, or else the one that says what it is."""
        for message in self.messages if order in self.asked else ():
            options = (*message.believed, message.meant) if message.meant else message.believed
            if any(option.asks_for(order) for option in options):
                return message
        return self.message_on(order)

    def is_play_clued(self, order: Order) -> bool:
        """Whether its holder takes a card for the focus of a play clue, and not of a save."""
        message = self.message_on(order)
        return message is not None and all(o.purpose is Purpose.PLAY for o in message.believed)

    @property
    def outlook(self) -> Outlook:
        if self._outlook is None:
            self._outlook = _outlook_of(self)
        return self._outlook


def _outlook_of(mind: Mind) -> Outlook:
    sight, waiting = mind.sight, _beliefs_once_settled(mind)
    rules_out_played = "good_touch" in mind.rules
    plays: list[Order] = []
    misplays: list[Order] = []
    played, playable = 0, sight.playable

    def is_due(order: Order) -> bool:
        is_open = rules_out_played and order not in mind.asked
        return within(waiting[order] & ~played if is_open else waiting[order], playable)

    while (order := next(filter(is_due, waiting), None)) is not None:
        del waiting[order]
        card = mind.identity(order)
        if card is None:
            plays.append(order)
        elif playable >> card & 1:
            plays.append(order)
            played |= 1 << card
            playable = sight.stack_order.after_playing(playable, card)
        elif order not in mind.evidence.held_back:
            misplays.append(order)
    return Outlook(tuple(plays), tuple(misplays), played, playable)


def _beliefs_once_settled(mind: Mind) -> dict[Order, IdentitySet]:
    """By gotten card, what its holder will believe once teammates have answered each clue."""
    orders = [*mind.asked, *(order for order in mind.inferred if order in mind.gotten)]
    beliefs = {order: mind.inferred[order] for order in orders}
    for message in mind.messages:
        meant, focus = message.meant, message.focus
        if meant and focus in beliefs and message.receiver != mind.seat:
            assert focus is not None
            if message is mind.message_on(focus):
                beliefs[focus] = settled_belief(mind, message)
    return beliefs


def settled_belief(mind: Mind, message: Message) -> IdentitySet:
    """What the receiver of a clue will take its focus for, once the teammates have reacted."""
    meant, focus = message.meant, message.focus
    assert focus is not None
    belief = mind.inferred[focus]
    if meant is None or meant.focus != focus or not meant.identities:
        return belief
    shown = [link for link in meant.asked if link.seat != message.receiver]
    if not shown:
        is_clear = meant.purpose is Purpose.PLAY and not message.saves
        return belief & meant.identities or belief if is_clear else belief
    left = [option for option in message.receivers if option.asks_for(shown[0].order)]
    if not left:
        return belief
    for link in shown[1:]:
        left = [option for option in left if option.asks_for(link.order)] or left
    belief = 0
    for option in left:
        if option.rank == left[0].rank:
            belief |= option.identities
    return belief & meant.identities or belief
