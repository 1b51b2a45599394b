"""One seat's beliefs after one turn."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Profile
from hanabi_logs.conventions.beliefs.following import follow
from hanabi_logs.conventions.beliefs.outlook import Outlook, outlook_of
from hanabi_logs.conventions.beliefs.promises import Link, Meaning, Promise, Via
from hanabi_logs.conventions.beliefs.table import Table, sole, within
from hanabi_logs.engine import Event, SeatView
from hanabi_logs.rules import Identity, IdentitySet, Move, MoveKind


class Mind:
    """What one seat believes of its own cards, and takes the others to believe of theirs.

    A mind never changes once it is handed out: each move gives a new one.
    """

    def __init__(self, profile: Profile, table: Table) -> None:
        self.profile = profile
        self.table = table
        self.seat = table.seat
        # What is carried from turn to turn. A piece replaces these values, and never mutates them.
        self.notes: dict[int, IdentitySet] = {}  # by order: what conventions have said of a card
        self.twins: dict[int, IdentitySet] = {}  # by order: what its holder may have duplicated
        self.promises: tuple[Promise, ...] = ()  # oldest first
        self.moved: frozenset[int] = frozenset()
        self.is_early_game = True
        # What holds for this turn only.
        self.meaning: Meaning | None = None  # of the last move, if it was a clue
        self.warned: int | None = None  # a seat that has been told not to discard
        self.inferred: dict[int, IdentitySet] = table.possible  # by order: its holder's belief
        self.links: dict[int, Link] = {}  # by order: the cards that a promise waits for
        self.finessed: frozenset[int] = frozenset()
        self.gotten = table.touched  # touched or finessed
        self._outlook: Outlook | None = None

    def caught_up(self, view: SeatView) -> "Mind":
        """This mind after every further move that a later view of the same game shows."""
        mind = self
        for turn in range(self.table.turn + 1, view.turn + 1):
            mind = mind.after(Table.of(view if turn == view.turn else view.at(turn)))
        return mind

    @classmethod
    def of(cls, profile: Profile, view: SeatView) -> "Mind":
        """A seat's beliefs, from the deal up to this view."""
        return cls(profile, Table.of(view.at(0))).caught_up(view)

    def after_clue(self, clue: Move) -> "Mind":
        """What this seat would believe if the player to move gave this clue to another."""
        return self.after(self.table.after_clue(clue))

    def after(self, table: Table) -> "Mind":
        """The beliefs one move later."""
        event = table.event
        assert event is not None
        mind = self.carried_to(table)
        if event.move.is_clue:
            clue = Clue(self, table)
            mind._take(clue.meaning())
        elif event.move.kind == MoveKind.DISCARD and event.move.target not in table.touched:
            mind.is_early_game = False
        mind.promises = follow(self, mind, event)
        mind._observe(self, event)
        return mind.settled()

    def under(self, profile: Profile) -> "Mind":
        """These beliefs, with later moves to be read under another profile."""
        mind = self.carried_to(self.table)
        mind.profile = profile
        return mind.settled()

    def carried_to(self, table: Table) -> "Mind":
        """A draft for the next turn, which `settled` finishes."""
        mind = Mind(self.profile, table)
        mind.notes, mind.twins, mind.promises = self.notes, self.twins, self.promises
        mind.moved, mind.is_early_game = self.moved, self.is_early_game
        return mind

    def settled(self) -> "Mind":
        """Work out each card's `inferred`. A belief that the facts rule out is set aside."""
        possible = self.table.possible
        inferred = self.inferred = dict(possible)
        for order, note in self.notes.items():
            if order in possible:
                inferred[order] = possible[order] & note or possible[order]
        for promise in self.promises:
            inferred[promise.focus] = (
                possible[promise.focus] & promise.inferred or inferred[promise.focus]
            )
        for promise in self.promises:
            self._expect(promise)
        if self.links:
            self.finessed = frozenset(self.links) - self.table.touched
            self.gotten = self.table.touched | self.finessed
        for piece in self.profile.having["narrow"]:
            piece.narrow(self)
        return self

    def note(self, order: int, members: IdentitySet) -> None:
        """For pieces: from now on the holder takes this card for one of these."""
        self.notes = self.notes | {order: members}
        self.promises = tuple(promise for promise in self.promises if promise.focus != order)

    @property
    def outlook(self) -> Outlook:
        """What will be played if no further clue is given."""
        if self._outlook is None:
            self._outlook = outlook_of(self)
        return self._outlook

    def identity(self, order: int) -> Identity | None:
        """A held card as this seat sees it or, failing that, believes it to be."""
        card = self.table.cards[order]
        return sole(self.inferred[order]) if card is None else card

    def chop(self, seat: int) -> int | None:
        """The oldest card that is neither gotten nor moved. None if the hand is locked."""
        for order in self.table.hands[seat]:
            if order not in self.gotten and order not in self.moved:
                return order
        return None

    def plays(self, seat: int) -> list[int]:
        """The cards that a seat believes playable, in the order in which they are due."""
        hand, playable = self.table.hands[seat], self.table.playable
        asked = [order for order in self.links if order in hand]
        asked.sort(key=lambda order: self.links[order].via is not Via.FINESSE)
        others = [order for order in reversed(hand) if order not in self.links]
        plays = [order for order in asked + others if within(self.inferred[order], playable)]
        for piece in self.profile.having["order_plays"]:
            plays = piece.order_plays(self, seat, plays)
        return plays

    def trash(self, seat: int) -> list[int]:
        """The cards that a seat believes to be of no use, newest first."""
        hand = self.table.hands[seat]
        return [order for order in reversed(hand) if not self.inferred[order] & self.table.needed]

    def is_busy(self, seat: int) -> bool:
        """Whether a seat has something better to do than discard its chop."""
        return bool(seat == self.warned or self.plays(seat) or self.trash(seat))

    def is_locked(self, seat: int) -> bool:
        return self.chop(seat) is None and not self.is_busy(seat)

    def gotten_identities(self, *, without: int | None = None) -> IdentitySet:
        """What this seat takes the gotten cards for, leaving out one seat's hand."""
        members = 0
        for seat, hand in enumerate(self.table.hands):
            if seat != without:
                for order in hand:
                    if order in self.gotten and (card := self.identity(order)) is not None:
                        members |= 1 << card
        return members

    def vague_cards(self, seat: int) -> IdentitySet:
        """The touched cards seen in a hand that their holder cannot name, and so may duplicate."""
        members = 0
        for order in self.table.touched.intersection(self.table.hands[seat]):
            card = self.table.cards[order]
            if card is not None and self.inferred[order] != 1 << card:
                members |= 1 << card
        return members

    def copies_elsewhere(self, order: int | None) -> IdentitySet:
        """The identities that this seat sees, or believes in, among the other held cards."""
        members = 0
        for other in self.table.possible:
            if other != order and (card := self.identity(other)) is not None:
                members |= 1 << card
        return members

    def endangered(self, seat: int) -> int | None:
        """Another seat's chop, if it is a card that the team must not lose."""
        chop = self.chop(seat)
        if chop is None:
            return None
        pieces = self.profile.having["protects"]
        at_risk = any(self.table.is_among(chop, piece.protects(self, seat)) for piece in pieces)
        return chop if at_risk else None

    def _take(self, meaning: Meaning) -> None:
        self.meaning = meaning
        for order in meaning.withdrawn:
            self.note(order, self.table.possible[order])
        for order, members in meaning.notes:
            self.note(order, members)
        self.moved = self.moved.union(meaning.moved)
        if meaning.promise:
            kept = (promise for promise in self.promises if promise.focus != meaning.focus)
            self.promises = (*kept, meaning.promise)

    def _observe(self, before: "Mind", event: Event) -> None:
        for piece in self.profile.having["observe"]:
            piece.observe(before, self, event)

    def _expect(self, promise: Promise) -> None:
        """Mark the links that their holders will play. An older promise keeps its cards."""
        asked: dict[int, IdentitySet] = {}
        for link in self._expected_links(promise):
            if link.via is not Via.PROMISED and (
                link.order in asked or link.order not in self.links
            ):
                self.links.setdefault(link.order, link)
                asked[link.order] = asked.get(link.order, 0) | 1 << link.identity
        self.inferred.update(asked)

    def _expected_links(self, promise: Promise) -> list[Link]:
        believed = promise.believed
        own = [link for r in believed for link in r.links if link.seat == promise.receiver]
        if promise.meant:
            return [*(link for link in promise.meant.links if link.seat != promise.receiver), *own]
        if self.seat == promise.receiver and len(believed) == 1 and not promise.saves:
            return list(believed[0].links)
        return own
