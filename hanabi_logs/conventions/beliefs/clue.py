"""A clue, as the conventions are asked about it."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from hanabi_logs.conventions.beliefs.promises import Meaning, Sense
from hanabi_logs.conventions.beliefs.table import Table, sole
from hanabi_logs.rules import IdentitySet, MoveKind

if TYPE_CHECKING:
    from hanabi_logs.conventions.beliefs.mind import Mind


class Clue:
    """`before` gives the flags and positions against which it is read; `table` is after it."""

    def __init__(self, before: Mind, table: Table) -> None:
        assert table.event is not None
        self.before = before
        self.table = table
        self.profile = before.profile
        self.move = table.event.move
        self.giver = table.event.seat
        self.receiver = self.move.target
        self.hand = table.hands[self.receiver]
        self.touched = table.event.touched  # oldest first, as is `new`
        self.new = [o for o in self.touched if o not in before.gotten and o not in before.moved]
        self.chop = before.chop(self.receiver)
        self.rank = self.move.value if self.move.kind == MoveKind.RANK_CLUE else None

    @cached_property
    def plain(self) -> Mind:
        """The beliefs with the clue's facts taken in, but not yet its meaning."""
        return self.before.carried_to(self.table).settled()

    @cached_property
    def focus(self) -> int:
        """Unless a piece says otherwise: the leftmost new card, else the leftmost touched."""
        for piece in self.profile.having["focus"]:
            if (order := piece.focus(self)) is not None:
                return order
        moved = [o for o in self.touched if o in self.before.moved and o not in self.before.gotten]
        return (self.new or moved or self.touched)[-1]

    @cached_property
    def saves(self) -> IdentitySet:
        """What the clue may be saving, if it is about the chop."""
        assert self.chop is not None
        saves = 0
        for piece in self.profile.having["saves"]:
            saves |= piece.saves(self)
        return saves & self.table.possible[self.chop]

    @cached_property
    def unclaimed(self) -> IdentitySet:
        """The needed identities of which the receiver knows of no gotten copy but the focus."""
        before = self.before
        claimed = before.gotten_identities(without=self.receiver) & ~before.vague_cards(self.giver)
        for order in self.hand:
            belief = before.inferred[order] & self.table.possible[order]
            if order != self.focus and order in before.gotten and sole(belief) is not None:
                claimed |= belief
        return self.table.needed & ~claimed

    @property
    def is_forced(self) -> bool:
        """Whether the giver had no discard to make. The game's first move does not count."""
        had_no_room = not self.before.table.may_discard and self.before.table.turn > 0
        return had_no_room or self.before.is_locked(self.giver)

    def untouched_before(self, order: int) -> tuple[int, ...]:
        """The receiver's cards that are older than this one and could still be discarded."""
        older = self.hand[: self.hand.index(order)]
        return tuple(o for o in older if o not in self.plain.gotten and o not in self.before.moved)

    def meaning(self) -> Meaning:
        if not self.touched:
            return Meaning(Sense.STALL)
        for piece in self.profile.having["read"]:
            if meaning := piece.read(self):
                return meaning._replace(convention=piece.name, focus=self.focus)
        return Meaning(Sense.UNKNOWN, focus=self.focus)
