"""A clue that has just been given, with the questions that conventions ask about it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Protocol

from hanabi_logs.conventions.model.action import ConnectionRules, SeenMove
from hanabi_logs.conventions.model.cards import Order, Seat, sole
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Precedence,
    Purpose,
)
from hanabi_logs.conventions.model.mind import Mind, Reactions
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import Identity, IdentitySet, MoveKind, identities_in, set_of

PLAY_CLUE = "play_clue"


class ClueRules(ConnectionRules, Protocol):
    def focus(self, clue: Clue) -> Order: ...
    def saves(self, clue: Clue) -> IdentitySet: ...
    def ruled_out(self, clue: Clue) -> IdentitySet: ...
    def most_advanced(self, names: list[str]) -> str: ...


class Clue(SeenMove):
    """A clue, from one viewer's seat.

    `receivers` holds what the receiver will believe. It is empty when the viewer is the receiver.
    """

    rules: ClueRules

    def __init__(
        self,
        rules: ClueRules,
        before: Mind,
        plain: Mind,
        viewer: Seat,
        now: Sight,
        evidence: Reactions,
        receivers: tuple[Interpretation, ...] = (),
    ) -> None:
        super().__init__(rules, before, plain, viewer, now, evidence)
        move = self.last.move
        self.receivers = receivers
        self.giver, self.receiver = self.mover, Seat(move.target)
        self.hand = self.sight.hands[self.receiver]
        self.touched = self.last.touched  # oldest first, as is `new`
        self.new = [o for o in self.touched if o not in before.gotten and o not in before.moved]
        self.chop = before.chop(self.receiver)
        self.rank = move.value if move.kind == MoveKind.RANK_CLUE else None
        self.color = move.value if self.rank is None else None
        self.is_to_viewer = viewer == self.receiver
        self.ruled_out = rules.ruled_out(self)
        self.focus = rules.focus(self)
        self._plays: dict[Order, list[Interpretation]] = {}
        self._useful: dict[Order, IdentitySet] = {}
        self._absent: dict[Identity, list[Identity]] = {}

    def candidates(self, order: Order) -> IdentitySet:
        """What one of the receiver's cards could be, as far as the viewer can tell."""
        card = None if self.is_to_viewer else self.sight.cards[order]
        if card is not None:
            return 1 << card
        possible = self.sight.possible[order]
        return possible & ~self.ruled_out or possible if order == self.focus else possible

    @property
    def named(self) -> IdentitySet:
        """The identities of the number clued; all identities if it is a colour clue."""
        sight = self.sight
        return sight.stack_order.numbered[self.rank] if self.rank else sight.variant.all_identities

    @property
    def savable(self) -> IdentitySet:
        """What the focus could usefully be, with cards that are saved by another number."""
        if self.ruled_out and (self.is_to_viewer or self.sight.cards[self.focus] is None):
            return self.useful(self.focus) | self.sight.possible[self.focus] & self.unclaimed
        return self.useful(self.focus)

    @cached_property
    def unclaimed(self) -> IdentitySet:
        """The needed identities that, as far as the receiver knows, nobody has got yet.

        The focus does not count as got.
        """
        before = self.before
        claimed = before.gotten_identities(without=self.receiver) & ~before.vague_cards(self.giver)
        for order in self.hand:
            belief = before.inferred[order] & self.sight.possible[order]
            # A card that is touched again may not be what its holder had only deduced.
            is_deduced = order in before.deduced and sole(self.sight.possible[order]) is None
            is_doubted = order == self.focus or (is_deduced and order in self.touched)
            if order in before.gotten and not is_doubted and sole(belief) is not None:
                claimed |= belief
        return self.sight.needed & ~claimed

    def useful(self, order: Order) -> IdentitySet:
        """What a card could be that is worth a clue: unclaimed if possible, or else needed."""
        if order not in self._useful:
            candidates = self.candidates(order)
            self._useful[order] = candidates & self.unclaimed or candidates & self.sight.needed
        return self._useful[order]

    @cached_property
    def is_known_trash(self) -> bool:
        """Whether it touches new cards, and the receiver can tell that none is of any use."""
        possible, useful = self.sight.possible, self.unclaimed & ~self.ruled_out
        return bool(self.new) and not any(possible[order] & useful for order in self.new)

    @property
    def is_forced(self) -> bool:
        """Whether the giver was locked or had every clue token, after the game's first move."""
        had_no_room = not (self.before.sight.may_discard or self.before.sight.is_deal)
        return had_no_room or self.before.is_locked(self.giver)

    @cached_property
    def may_be_stall(self) -> bool:
        """Whether the giver could not safely discard, and so may be clueing only to pass."""
        before = self.before
        if before.sight.is_endgame:
            return True
        is_barred = self.is_forced or before.rules.discard_ban(before) is not None
        return is_barred and not before.plays(self.giver)

    def moves_before_receiver(self, seat: Seat) -> bool:
        between = self.sight.turns_between
        return between(self.giver, seat) < between(self.giver, self.receiver)

    def untouched_before(self, order: Order) -> tuple[Order, ...]:
        """The receiver's cards that are older than this one, and neither gotten nor moved."""
        older = self.hand[: self.hand.index(order)]
        return tuple(o for o in older if o not in self.plain.gotten and o not in self.before.moved)

    def absent_below(self, card: Identity) -> list[Identity]:
        """The unplayed cards below this one that, as far as the viewer knows, nobody has got."""
        if card not in self._absent:
            absent, below = self._not_gotten, self.sight.stack_order.below[card]
            self._absent[card] = [lower for lower in below if absent >> lower & 1]
        return self._absent[card]

    @cached_property
    def _not_gotten(self) -> IdentitySet:
        members = 0
        for order in self.before.gotten:
            card = self.seen(order)
            card = sole(self.plain.inferred[order]) if card is None else card
            if card is not None and order != self.focus and not self.is_vague_to_mover(order):
                members |= 1 << card
        return self.sight.needed & ~members

    def plays(self, order: Order) -> list[Interpretation]:
        """The play clue interpretations for one of the receiver's cards, with any connections."""
        if order not in self._plays:
            self._plays[order] = [
                self._play(order, card, connections)
                for card in identities_in(self.useful(order))
                for connections in self._ways_up_to(order, card)
            ]
        return self._plays[order]

    @property
    def may_be_plain_play(self) -> bool:
        """Whether the clue could be a play clue that needs no prompt or blind play."""
        return any(not play.asked for play in self.plays(self.focus))

    def with_reaction(
        self, convention: str, identities: IdentitySet, *reactions: Connection | None
    ) -> Iterator[Interpretation]:
        """An interpretation that asks for these blind plays; none if one of them is None.

        Its receiver believes it only after a teammate has played.
        """
        connections = tuple(filter(None, reactions))
        if identities and len(connections) == len(reactions):
            waits = self.is_to_viewer and all(link.seat != self.receiver for link in connections)
            precedence = Precedence.ON_REACTION if waits else Precedence.ORDINARY
            yield Interpretation(
                Purpose.BLUFF, convention, self.focus, identities, connections, precedence
            )

    def _play(
        self, order: Order, card: Identity, connections: tuple[Connection, ...]
    ) -> Interpretation:
        if not connections:
            return Interpretation(Purpose.PLAY, PLAY_CLUE, order, 1 << card)
        name = self.rules.most_advanced([PLAY_CLUE, *(link.convention for link in connections)])
        is_unlikely = any(self.is_vague_to_mover(link.order) for link in connections)
        precedence = Precedence.FALLBACK if is_unlikely else Precedence.ORDINARY
        return Interpretation(Purpose.PLAY, name, order, 1 << card, connections, precedence)

    def _ways_up_to(self, order: Order, card: Identity) -> Iterator[tuple[Connection, ...]]:
        missing = self.sight.missing_below(card)
        if not missing:
            yield ()
            return
        others, receiver = self._bystanders, [self.receiver]
        own = [] if self.viewer in (self.giver, self.receiver) else [self.viewer]
        # A receiver who can take the clue for a save or a direct play will not look in their own
        # hand, so a bystander asks themselves first. Otherwise they come last.
        is_plain = any(not option.connections for option in self.receivers)
        asked = [others, own, receiver] if is_plain else [others, receiver, own]
        search = partial(self.connections_for, missing, focus=order, receiver=self.receiver)
        found = search(asked)
        if found is not None:
            yield found
        if found and self.is_to_viewer and any(k.is_blind and k.seat in others for k in found):
            # A teammate seems to be asked, but a touched card of the receiver's may be the one.
            other = search([receiver, others])
            if other and not any(link.is_blind and link.seat == self.receiver for link in other):
                yield from (other,) if other != found else ()
        if self._vague_to_giver and self._vague_to_giver & set_of(missing):
            trusting = search(asked, trusts_mover=True)
            yield from (trusting,) if trusting and trusting != found else ()

    @cached_property
    def _bystanders(self) -> list[Seat]:
        return self.others(self.receiver)

    @cached_property
    def _vague_to_giver(self) -> IdentitySet:
        """The possible identities of the giver's gotten cards that the giver cannot name."""
        members = 0
        for order in self.before.gotten.intersection(self.sight.hands[self.giver]):
            if self.is_vague_to_mover(order):
                card = self.seen(order)
                members |= self.before.inferred[order] if card is None else 1 << card
        return members
