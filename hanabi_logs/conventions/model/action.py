"""A move that has just been made, with the questions that conventions ask about it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Protocol

from hanabi_logs.conventions.model.cards import Order, Seat, sole
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.conventions.model.mind import Mind, Reactions
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity, IdentitySet


class ConnectionRules(Protocol):
    """How a profile finds the card that must be played next."""

    def queued(self, search: Search, identity: Identity) -> Connection | None: ...
    def bars_prompt(self, search: Search, order: Order, identity: Identity) -> bool: ...
    def connect(
        self, search: Search, seats: Sequence[Seat], identity: Identity
    ) -> list[Connection] | None: ...


class SeenMove:
    """A move from the seat of `viewer`, as far as the seat that is thinking can imagine it.

    `before` holds the beliefs before the move. `plain` holds those after it, before the move is
    given any meaning. `now` is later than `sight` if the move is being read again.
    """

    def __init__(
        self,
        rules: ConnectionRules,
        before: Mind,
        plain: Mind,
        viewer: Seat,
        now: Sight,
        evidence: Reactions,
    ) -> None:
        self.rules, self.before, self.plain, self.viewer = rules, before, plain, viewer
        self.sight, self.now, self.evidence = plain.sight, now, evidence
        assert plain.sight.last is not None
        self.last = plain.sight.last
        self.mover = self.last.seat
        self.next_player = plain.sight.to_move
        self.switches = before.rules.switches
        self._blind_candidates: dict[Seat, list[tuple[Order, IdentitySet]]] = {}

    def seen(self, order: Order) -> Identity | None:
        """A card's identity, if the viewer and the thinking seat both know it by now."""
        is_hidden = self.now.holders.get(order) == self.viewer
        return None if is_hidden else self.now.cards[order]

    def could_be(self, order: Order) -> IdentitySet:
        """What a card could be, for the viewer; empty if the thinking seat cannot tell."""
        now = self.now
        if now.holders.get(order) == self.viewer:
            return now.possible[order] if self.viewer != self.mover else 0
        card = now.cards[order]
        return 0 if card is None else 1 << card

    def is_vague_to_mover(self, order: Order) -> bool:
        """Whether the mover holds this card and does not know exactly what it is."""
        is_held = self.sight.holders[order] == self.mover
        return is_held and sole(self.before.inferred[order]) is None

    def is_declined(self, order: Order) -> bool:
        return (self.sight.turn, order) in self.evidence.declined

    def is_answer(self, order: Order) -> bool:
        return (self.sight.turn, order) in self.evidence.answered

    @cached_property
    def gotten_cards(self) -> list[tuple[Order, Seat]]:
        """Each gotten card with its holder, once the move is made."""
        return [pair for pair in self.sight.holders.items() if pair[0] in self.plain.gotten]

    def finesse_position(self, seat: Seat, position: int = 1) -> Order | None:
        """The first, second or later card from slot 1 that is not gotten."""
        positions = self.plain.finesse_positions(seat)
        return positions[position - 1] if position <= len(positions) else None

    def blind_candidates(self, seat: Seat) -> list[tuple[Order, IdentitySet]]:
        """A seat's finesse positions at this move, each with what it could still be."""
        if seat not in self._blind_candidates:
            drawn = len(self.sight.cards) - self.before.sight.deck_size
            now, then = self.now.possible, self.sight.possible
            self._blind_candidates[seat] = [
                (order, now.get(order, then[order]))
                for order in self.plain.finesse_positions(seat)
                if order < drawn
            ]
        return self._blind_candidates[seat]

    def signal(
        self, order: Order | None, convention: str, playable: IdentitySet | None = None
    ) -> Connection | None:
        """A connection that plays this card blind at once; None if the viewer knows it fails.

        Pass `playable` if another card is to be played first.
        """
        playable = self.sight.playable if playable is None else playable
        if order is None or self.is_declined(order) or not self.could_be(order) & playable:
            return None
        identities = self.sight.possible[order] & playable
        return Connection(self.sight.holders[order], order, identities, Via.SIGNAL, convention)

    def is_finessed(self, seat: Seat) -> bool:
        """Whether a seat still owes a blind play to an earlier move."""
        return any(link.seat == seat and link.is_blind for link in self.before.asked.values())

    @property
    def sure_plays(self) -> list[Order]:
        """The plays that the mover skipped, without those that the viewer sees would fail."""
        playable = self.before.sight.playable
        return [
            order
            for order in self.before.plays(self.mover)
            if order != self.last.card and not self.sight.is_among(order, ~playable)
        ]

    def others(self, *left_out: Seat | None) -> list[Seat]:
        """The seats other than the mover, the viewer and `left_out`, the last to move first."""
        seats = reversed(self.sight.seats_after(self.mover))
        return [seat for seat in seats if seat != self.viewer and seat not in left_out]

    @cached_property
    def _may_hold(self) -> list[IdentitySet]:
        """By seat, the identities that it could hold. Other seats need not be searched."""
        held = []
        for hand in self.sight.hands:
            members = 0
            for order in hand:
                members |= self.could_be(order)
            held.append(members)
        return held

    def connections_for(
        self,
        cards: Sequence[Identity],
        asked: Sequence[Sequence[Seat]],
        *,
        focus: Order | None = None,
        receiver: Seat | None = None,
        trusts_mover: bool = False,
    ) -> tuple[Connection, ...] | None:
        """The connections that get these cards played in order; None if one cannot be found.

        For each card, a group of `asked` seats is searched only if the groups before it fail.
        """
        search = Search(self, focus, receiver)
        search.trusts_mover = trusts_mover
        for identity in cards:
            queued = self.rules.queued(search, identity)
            found = [queued] if queued else None
            for seats in asked if found is None else ():
                holders = [seat for seat in seats if self._may_hold[seat] >> identity & 1]
                if holders and (found := self.rules.connect(search, holders, identity)) is not None:
                    break
            if found is None:
                return None
            search.add(found)
        return tuple(search.connections)


class Search:
    """The state of one search for the cards that must be played before a focus."""

    def __init__(self, action: SeenMove, focus: Order | None, receiver: Seat | None) -> None:
        self.action, self.receiver = action, receiver
        self.mind, self.sight, self.viewer = action.plain, action.sight, action.viewer
        self.connections: list[Connection] = []
        self.used = {focus}
        self.playable = action.sight.playable  # once the connections so far have been played
        self.played = 0
        self.has_blind_play = False
        self.trusts_mover = False  # assume that the mover knows their own vague cards

    def add(self, connections: list[Connection]) -> None:
        for link in connections:
            layer = self.action.seen(link.order) if link.is_layer else None
            card = link.identities.bit_length() - 1 if layer is None else layer
            self.connections.append(link)
            self.used.add(link.order)
            self.has_blind_play |= link.is_blind
            self.played |= 1 << card
            self.playable = self.sight.stack_order.after_playing(self.playable, card)

    def acts_before_receiver(self, seat: Seat) -> bool:
        if self.receiver is None:
            return True
        between, mover = self.sight.turns_between, self.action.mover
        return between(mover, seat) < between(mover, self.receiver)

    def prompt_positions(self, seat: Seat, identity: Identity) -> list[Order]:
        """A seat's touched cards that they could take for this identity, newest first."""
        touched, mind, rules = self.action.before.sight.touched, self.mind, self.action.rules
        return [
            order
            for order in reversed(self.sight.hands[seat])
            if order in touched
            and mind.inferred[order] >> identity & 1
            and order not in self.used
            and order not in mind.asked
            and self._is_still_possible(order, identity)
            and (self.action.is_answer(order) or not rules.bars_prompt(self, order, identity))
        ]

    def finesse_positions(self, seat: Seat, identity: Identity) -> list[Order]:
        """A seat's cards that are not gotten and could be this identity, newest first."""
        positions = self.action.blind_candidates(seat)
        return [
            order
            for order, could_be in positions
            if could_be >> identity & 1 and order not in self.used
        ]

    def is_prompted_first(self, seat: Seat, identity: Identity) -> bool:
        """Whether this seat would play a touched card as a prompt, instead of playing blind."""
        return any(
            self.mind.inferred[order] & ~self.sight.playable and not self.action.is_declined(order)
            for order in self.prompt_positions(seat, identity)
        )

    def is_passed_on_to(self, seat: Seat) -> bool:
        """Whether this seat is the viewer, and another bystander has ignored the finesse."""
        if seat != self.viewer or seat == self.receiver:
            return False
        others = (self.sight.hands[other] for other in self.action.others(self.receiver))
        return any(self.action.is_declined(order) for hand in others for order in hand)

    def blind_play(
        self, seat: Seat, identity: Identity, name: str, *, passed_on: bool = False
    ) -> list[Connection] | None:
        """A finesse on this seat's newest free card; None if it is wrong or a prompt wins."""
        if self.action.evidence.declined and self.is_passed_on_to(seat) != passed_on:
            return None
        positions = self.finesse_positions(seat, identity)[:1]
        found = positions and self.dig(self.calls(positions, identity, Via.FINESSE, name))
        if found and (
            self.action.is_answer(positions[0]) or not self.is_prompted_first(seat, identity)
        ):
            return found
        return None

    def calls(
        self, orders: list[Order], identity: Identity, via: Via, name: str
    ) -> Iterator[Connection]:
        holders = self.sight.holders
        return (Connection(holders[order], order, 1 << identity, via, name) for order in orders)

    def dig(self, candidates: Iterator[Connection]) -> list[Connection] | None:
        """The cards to play until the one sought is reached; None if one would misplay first."""
        playable = self.playable
        layers: list[Connection] = []
        for link in candidates:
            if self.action.is_declined(link.order):
                return None
            if self.action.could_be(link.order) & link.identities:
                return [*layers, link]
            card = self.action.seen(link.order)
            # A card that has since played was a layer, even if it could not play at the time.
            if card is None or not (playable >> card & 1 or self.action.is_answer(link.order)):
                return None
            playable = self.sight.stack_order.after_playing(playable, card)
            layers.append(link._replace(is_layer=True))
        return None

    def _is_still_possible(self, order: Order, identity: Identity) -> bool:
        """Whether the card can still be this identity, after any later clues."""
        possible = self.action.now.possible.get(order, self.sight.possible[order])
        return bool(possible >> identity & 1)


class PlayOrDiscard(SeenMove):
    """A play, a misplay or a discard."""

    @property
    def card(self) -> Order:
        assert self.last.card is not None
        return self.last.card

    @property
    def identity(self) -> Identity:
        assert self.last.identity is not None
        return self.last.identity

    @property
    def was_touched(self) -> bool:
        return self.card in self.sight.touched

    @property
    def belief(self) -> IdentitySet:
        """What the mover took the card for."""
        return self.before.inferred[self.card]

    def teammates_asked(self) -> list[list[Seat]]:
        """The seats in which to look for a card: the other teammates, and then the viewer."""
        return [self.others(), [self.viewer] if self.viewer != self.mover else []]
