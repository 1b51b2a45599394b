"""Working out what each card is believed to be, from the messages that still stand."""

from hanabi_logs.conventions.model.cards import Order, Seat, sole
from hanabi_logs.conventions.model.interpretation import Connection, Message, Purpose, Via
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.rules import IdentitySet


class HolderNotes:
    """What a player would write on the cards. A note that clues rule out is ignored."""

    def __init__(self, sight: Sight, messages: tuple[Message, ...]) -> None:
        self.sight = sight
        self.inferred = dict(sight.possible)
        self.asked: dict[Order, Connection] = {}
        self.named: set[Order] = set()  # held, and said by some message to be something
        self.to_play: set[Order] = set()
        self.moved: set[Order] = set()
        self.warned: set[Seat] = set()
        for message in messages:
            self._write(message)
            self._write_own(message)
        for message in messages:
            self._ask(message)

    def _write(self, message: Message) -> None:
        """Write the notes that all of a message's believed interpretations agree on."""
        believed, possible = message.believed, self.sight.possible
        if not believed:
            return
        first = believed[0]
        if (focus := first.focus) is not None:
            identities = 0
            for option in believed:
                identities |= option.identities if option.focus == focus else -1
            if identities > 0:
                self._note(focus, identities)
                if first.purpose is Purpose.PLAY:
                    self.to_play.add(focus)
        for order, members in first.notes:
            if order in possible and all(option.notes == first.notes for option in believed):
                self._note(order, members)
        for order in first.moved:
            if order in possible and all(order in option.moved for option in believed):
                self.moved.add(order)
        for seat in first.warned:
            if self.sight.turn - message.turn < self.sight.turns_between(message.sender, seat):
                self.warned.add(seat)

    def _write_own(self, message: Message) -> None:
        """Write what a clue to a teammate tells this seat about its own hand."""
        if message.meant and message.receiver not in (None, self.sight.seat):
            for order, members in message.meant.notes:
                if self.sight.holders.get(order) == self.sight.seat:
                    self._note(order, members)

    def _note(self, order: Order, members: IdentitySet) -> None:
        """Add a note to a card. It narrows an older note, or replaces one it contradicts."""
        members &= self.sight.possible[order]
        if members:
            self.inferred[order] = self.inferred[order] & members & self.sight.needed or members
            self.named.add(order)

    def _ask(self, message: Message) -> None:
        """Mark the cards that a message prompts or finesses, unless an older one has."""
        believed, meant = message.believed, message.meant
        links = []
        if meant and meant.connections and message.own is not message.receivers:
            links += [link for link in meant.connections if link.seat != message.receiver]
        if believed and believed[0].connections and message.receiver is not None:
            is_known = message.own is message.receivers
            for link in believed[0].connections:
                if is_known or link.seat == message.receiver:
                    alike = [k for o in believed for k in o.connections if k.order == link.order]
                    links += alike if len(alike) == len(believed) else ()
        beliefs: dict[Order, IdentitySet] = {}
        for link in links:
            if link.via is not Via.QUEUED and (
                link.order in beliefs or link.order not in self.asked
            ):
                self.asked.setdefault(link.order, link)
                is_any = link.via is Via.SIGNAL and sole(link.identities) is None
                identities = self.sight.playable if is_any else link.identities
                beliefs[link.order] = beliefs.get(link.order, 0) | identities
        for order, belief in beliefs.items():
            possible = self.sight.possible[order]
            self.inferred[order] = possible & belief or possible


def settled(profile: Profile, draft: Mind) -> Mind:
    """A new mind, with beliefs from the draft's messages and the profile's deductions."""
    sight = draft.sight
    notes = HolderNotes(sight, draft.messages)
    touched = sight.touched.intersection(sight.possible)
    mind = Mind(
        rules=profile,
        sight=sight,
        previous=draft.previous,
        messages=draft.messages,
        memory=draft.memory,
        evidence=draft.evidence,
        is_early_game=draft.is_early_game,
        inferred=notes.inferred,
        asked=notes.asked,
        finessed=frozenset(notes.to_play.union(notes.asked) - touched),
        gotten=touched.union(notes.asked, notes.named),
        moved=frozenset(notes.moved - touched),
        warned=frozenset(notes.warned),
    )
    for piece in profile.having["narrow"]:
        if not (profile.is_guess and piece.is_rare) and (narrowed := piece.narrow(mind)):
            mind.narrow(narrowed, piece.name)
    return mind
