"""How each move bears on the promises that are open: it keeps, confirms or refutes a reading."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hanabi_logs.conventions.beliefs.promises import Link, Promise, Reading, Sense, Via
from hanabi_logs.conventions.beliefs.search import strain_of
from hanabi_logs.engine import Event
from hanabi_logs.rules import MoveKind

if TYPE_CHECKING:
    from hanabi_logs.conventions.beliefs.mind import Mind


class Trouble(Enum):
    OTHER_CARD = auto()  # the link was played, and was another playable card
    MISPLAYED = auto()
    RULED_OUT = auto()  # a clue or counting showed that it is not the link
    PASSED = auto()  # its holder let the turn go by


class Snag(NamedTuple):
    """A link that did not come as expected."""

    trouble: Trouble
    link: Link
    promise: Promise
    before: Mind
    mind: Mind  # still being made: only its `table` is complete

    def next_link(self, seat: int, via: Via, convention: str) -> list[Link] | None:
        """The link moved on to the next prompt or finesse position that was held at the clue."""
        table, link = self.mind.table, self.link
        moves_right = seat == link.seat and via is link.via is Via.FINESSE
        end = link.order if moves_right else self.promise.first_undrawn
        beliefs = table.possible if via is Via.FINESSE else self.before.inferred
        for order in reversed(table.hands[seat]):
            if (
                order < end
                and order not in (link.order, self.promise.focus)
                and (order in table.touched) != (via is Via.FINESSE)
                and (beliefs[order] & table.possible[order]) >> link.identity & 1
            ):
                return [Link(seat, order, link.identity, via, convention)]
        return None


def follow(before: Mind, mind: Mind, event: Event) -> tuple[Promise, ...]:
    """The promises of `mind` that still stand after the move."""
    promises = []
    for promise in mind.promises:
        if promise.turn == event.turn:
            promises.append(promise)
        elif promise.focus in mind.table.possible:
            followed = _Step(before, mind, event, promise).followed()
            if followed.saves or followed.readings:
                promises.append(followed)
    return tuple(promises)


class _Step:
    """One move, set against one promise."""

    def __init__(self, before: Mind, mind: Mind, event: Event, promise: Promise) -> None:
        self.before, self.mind, self.event, self.promise = before, mind, event, promise
        self.table = mind.table
        self.gone = None if event.move.is_clue else event.move.target
        self.was_played = event.move.kind == MoveKind.PLAY and not event.misplayed

    def followed(self) -> Promise:
        promise = self.promise
        confirmed = self._confirmed()
        alive = self.table.possible[promise.focus] & self.table.needed
        has_choice = len({reading.identity for reading in promise.readings}) > 1 or bool(
            promise.saves
        )
        readings = [
            advanced
            for reading in confirmed or promise.readings
            if alive >> reading.identity & 1
            and not self._is_stale(reading)
            and (advanced := self._advanced(reading, is_patient=not has_choice))
        ]
        meant = promise.meant and self._advanced(promise.meant, is_patient=True)
        saves = 0 if confirmed else promise.saves & alive
        if not readings and not saves and not alive & promise.inferred:
            # Its twin was played. The card stays known as that, and so as trash.
            self.mind.notes = self.mind.notes | {promise.focus: promise.inferred}
        return Promise(*promise[:5], saves=saves, readings=tuple(readings), meant=meant)

    def _confirmed(self) -> list[Reading]:
        """The readings that explain a play which nothing else explains."""
        if not self.was_played or self._was_due_anyway():
            return []
        asked = [
            (reading, link)
            for reading in self.promise.readings
            for link in reading.links
            if link.order == self.gone and link.via is not Via.PROMISED
        ]
        return [r for r, link in asked if link.is_cover or link.identity == self.event.identity]

    def _was_due_anyway(self) -> bool:
        assert self.gone is not None
        before = self.before
        for promise in before.promises:
            if promise.turn < self.promise.turn and self.gone in before.links:
                readings = [promise.meant] if promise.meant else promise.believed
                if any(link.order == self.gone for r in readings for link in r.links):
                    return True
        return self.gone not in before.links and self.gone in before.plays(self.event.seat)

    def _advanced(self, reading: Reading, *, is_patient: bool) -> Reading | None:
        if not reading.links:
            return reading
        links: list[Link] = []
        strain = reading.strain
        for link in self._outstanding(reading.links):
            trouble = self._trouble(link, is_next=link is reading.links[0], is_patient=is_patient)
            found = [link] if trouble is None else self._relinked(trouble, link)
            if found is None:
                return None
            if trouble:
                strain += strain_of(found, self.promise.receiver)
            links += found
        return Reading(reading.identity, tuple(links), strain)

    def _outstanding(self, links: tuple[Link, ...]) -> Iterator[Link]:
        """Those not yet played. If another hand supplied one, its holder's next ones move up."""
        table = self.table
        freed: dict[int, int] = {}  # by seat: a finesse position that is no longer taken
        for link in links:
            is_guess = link.via is Via.FINESSE and table.cards[link.order] is None
            if not table.needed >> link.identity & 1:
                if is_guess:
                    freed.setdefault(link.seat, link.order)
            elif is_guess and link.seat in freed:
                yield link._replace(order=freed[link.seat])
                freed[link.seat] = link.order
            elif not (link.is_cover and link.order == self.gone and self.was_played):
                yield link

    def _is_stale(self, reading: Reading) -> bool:
        """A reading that the receiver kept in reserve is not taken up after two rounds."""
        promise = self.promise
        if not reading.strain or self.table.turn - promise.turn <= 2 * len(self.table.hands):
            return False
        return reading not in promise.believed

    def _trouble(self, link: Link, *, is_next: bool, is_patient: bool) -> Trouble | None:
        if link.order == self.gone:
            if self.event.move.kind == MoveKind.DISCARD:
                return Trouble.PASSED
            return Trouble.OTHER_CARD if self.was_played else Trouble.MISPLAYED
        if not self.table.possible[link.order] >> link.identity & 1:
            return Trouble.RULED_OUT
        if is_next and link.seat == self.event.seat and self._has_passed(link, is_patient):
            return Trouble.PASSED
        return None

    def _has_passed(self, link: Link, is_patient: bool) -> bool:
        """Whether the holder could have played the link, and had no excuse not to."""
        before = self.before
        if link.via is Via.PROMISED or not before.table.playable >> link.identity & 1:
            return False
        hand = before.table.hands[link.seat]
        if any(order in before.finessed and order > link.order for order in hand):
            return False  # an earlier finesse comes first
        if self.event.move.kind == MoveKind.DISCARD:
            return True
        return link.order not in before.table.touched and not is_patient and not self._is_urgent()

    def _is_urgent(self) -> bool:
        meaning = self.mind.meaning
        if meaning is None:
            return self.gone not in self.before.table.touched
        was_on_chop = meaning.focus == self.before.chop(self.event.move.target)
        return was_on_chop or meaning.sense is Sense.FIX

    def _relinked(self, trouble: Trouble, link: Link) -> list[Link] | None:
        if link.is_cover and trouble is Trouble.RULED_OUT:
            return []
        snag = Snag(trouble, link, self.promise, self.before, self.mind)
        for piece in self.mind.profile.having["relink"]:
            if (links := piece.relink(snag)) is not None:
                return links
        return None
