"""The search for the cards that connect the stacks to a clue's focus."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from hanabi_logs.conventions.beliefs.promises import Link, Promise, Reading, Via
from hanabi_logs.rules import Identity

if TYPE_CHECKING:
    from hanabi_logs.conventions.beliefs.clue import Clue

_STRAIN = {Via.PROMISED: 0, Via.PROMPT: 1, Via.FINESSE: 8}


def strain_of(links: Iterable[Link], receiver: int) -> int:
    """Any number of prompts in the receiver's hand is easier to believe than one blind play."""
    return sum(_STRAIN[link.via] for link in links if link.seat == receiver)


class Search:
    """How `viewer` would connect the focus, if it were `target`, as far as this mind can tell."""

    def __init__(self, clue: Clue, viewer: int, target: Identity, asked: list[list[int]]) -> None:
        self.clue = clue
        self.mind = clue.plain
        self.table = clue.table
        self.viewer = viewer
        self.target = target
        self.asked = asked  # seats in groups; each group is tried in every way before the next
        self.links: list[Link] = []
        self.used = {clue.focus}
        self.playable = clue.table.playable  # once the links so far have been played
        self.played = 0

    def reading(self) -> Reading | None:
        """The links for each missing rank, or None if one of them is nowhere to be found."""
        for identity in self.missing:
            found = self._links_for(identity)
            if found is None:
                return None
            for link in found:
                self._add(link)
        return Reading(self.target, tuple(self.links), strain_of(self.links, self.clue.receiver))

    @property
    def missing(self) -> list[Identity]:
        needed = self.table.needed
        return [card for card in self.table.ladders.below[self.target] if needed >> card & 1]

    @property
    def has_blind_play(self) -> bool:
        return any(link.via is Via.FINESSE for link in self.links)

    def seen(self, seat: int, order: int) -> Identity | None:
        """A card, if both this mind and the viewer see it."""
        return None if seat == self.viewer else self.table.cards[order]

    def fits(self, seat: int, order: int, identity: Identity) -> bool:
        """Whether the viewer sees that a card is this identity, or holds it and cannot deny it."""
        if seat == self.viewer:
            return bool(self.table.possible[order] >> identity & 1)
        return self.table.cards[order] == identity

    def acts_before_receiver(self, seat: int) -> bool:
        seats = len(self.table.hands)
        return (seat - self.clue.giver) % seats < (self.clue.receiver - self.clue.giver) % seats

    def prompt_positions(self, seat: int, identity: Identity) -> list[int]:
        """The cards touched earlier that their holder could take for this identity, from slot 1."""
        touched, mind = self.clue.before.table.touched, self.mind
        return [
            order
            for order in reversed(self.table.hands[seat])
            if order in touched
            and mind.inferred[order] >> identity & 1
            and order not in self.used
            and order not in mind.links
        ]

    def finesse_positions(self, seat: int, identity: Identity) -> list[int]:
        """The cards that are not gotten and could be this identity, from slot 1."""
        return [
            order
            for order in reversed(self.table.hands[seat])
            if order not in self.mind.gotten
            and order not in self.used
            and self.table.possible[order] >> identity & 1
        ]

    def is_prompted_first(self, seat: int, identity: Identity) -> bool:
        """Whether a touched card that is not due anyway would be played instead of a blind one."""
        positions = self.prompt_positions(seat, identity)
        return any(self.mind.inferred[order] & ~self.table.playable for order in positions)

    def blind_link(self, seat: int, identity: Identity, convention: str) -> list[Link] | None:
        """This seat's finesse position, if it is the link and no prompt comes first."""
        positions = self.finesse_positions(seat, identity)
        if not positions or not self.fits(seat, positions[0], identity):
            return None
        if self.is_prompted_first(seat, identity):
            return None
        return [Link(seat, positions[0], identity, Via.FINESSE, convention)]

    def dig(self, candidates: list[Link]) -> list[Link] | None:
        """The candidates up to the real link, provided that each card in front of it plays."""
        playable = self.playable
        covers: list[Link] = []
        for link in candidates:
            if self.fits(link.seat, link.order, link.identity):
                return [*covers, link]
            card = self.seen(link.seat, link.order)
            if card is None or not playable >> card & 1:
                return None
            playable = playable & ~(1 << card) | self.table.ladders.above[card]
            covers.append(link._replace(is_cover=True))
        return None

    def _links_for(self, identity: Identity) -> list[Link] | None:
        having = self.clue.profile.having
        for piece in having["promised_link"]:
            if link := piece.promised_link(self, identity):
                return [link]
        for seats in self.asked:
            for piece in having["asked_links"]:
                for seat in seats:
                    if (links := piece.asked_links(self, seat, identity)) is not None:
                        return links
        return None

    def _add(self, link: Link) -> None:
        card = self.seen(link.seat, link.order) if link.is_cover else link.identity
        assert card is not None
        self.links.append(link)
        self.used.add(link.order)
        self.played |= 1 << card
        self.playable = self.playable & ~(1 << card) | self.table.ladders.above[card]


def receiver_readings(clue: Clue, card: Identity) -> Iterator[Reading]:
    """How the receiver would connect the focus if it were this card.

    Where a teammate seems to be asked, a touched card of the receiver's may yet be the link.
    """
    receiver, bystanders = clue.receiver, _bystanders(clue, clue.receiver)
    reading = Search(clue, receiver, card, [bystanders, [receiver]]).reading()
    if reading is None:
        return
    yield reading
    if any(link.seat != receiver and link.via is Via.FINESSE for link in reading.links):
        other = Search(clue, receiver, card, [[receiver], bystanders]).reading()
        if other and other != reading and other.strain < _STRAIN[Via.FINESSE]:
            yield other


def true_reading(clue: Clue, viewer: int, promise: Promise | None) -> Reading | None:
    """What a seat that sees the focus takes the clue to ask for.

    A receiver who can take it for a save or a direct play will not look in their own hand, so a
    bystander asks themselves first. Otherwise they come last.
    """
    card = clue.table.cards[clue.focus]
    if card is None or not clue.table.needed >> card & 1:
        return None
    own = [] if viewer == clue.giver else [viewer]
    is_plain = promise and (promise.saves or not all(r.links for r in promise.readings))
    rest = [own, [clue.receiver]] if is_plain else [[clue.receiver], own]
    return Search(clue, viewer, card, [_bystanders(clue, viewer), *rest]).reading()


def _bystanders(clue: Clue, viewer: int) -> list[int]:
    """The last to move comes first: of two who show a link, the later one plays it."""
    seats = reversed(clue.table.seats_after(clue.giver))
    return [seat for seat in seats if seat not in (viewer, clue.receiver)]
