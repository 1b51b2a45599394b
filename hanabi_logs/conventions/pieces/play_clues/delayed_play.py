"""A play clue may wait for cards that are going to be played anyway."""

from hanabi_logs.conventions.model.action import Search
from hanabi_logs.conventions.model.cards import Order, Seat, within
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Connection, Via
from hanabi_logs.rules import Identity


class DelayedPlay(Convention):
    name, title = "delayed_play", "delayed play clue"
    level, section = 1, "the-definition-of-playable"
    also_in = ("bga", "basics")
    tried = Tried.EARLY

    def queued(self, search: Search, identity: Identity) -> Connection | None:
        mind = search.mind
        for order, seat in search.action.gotten_cards:
            if order in search.used or search.action.seen(order) not in (identity, None):
                continue
            card, is_vague = search.action.seen(order), search.action.is_vague_to_mover(order)
            if is_vague and not search.trusts_mover:
                continue
            if card is None and is_vague and search.viewer == seat:
                is_it = bool(mind.inferred[order] >> identity & 1) and mind.is_play_clued(order)
            elif card is None:
                is_it = mind.inferred[order] == 1 << identity
            else:
                is_it = card == identity and _will_play(search, order, identity)
            if is_it:
                return Connection(seat, order, 1 << identity, Via.QUEUED, self.name)
        return None

    def connect(self, search: Search, seat: Seat, identity: Identity) -> list[Connection] | None:
        """One of the viewer's own cards that will be played anyway, and could be this one."""
        if seat != search.viewer:
            return None
        mind = search.mind
        soon = search.sight.playable | search.playable | search.played
        for order in reversed(search.sight.hands[seat]):
            if order not in mind.gotten or order in search.used:
                continue
            belief = mind.inferred[order]
            is_due = within(belief, soon) or mind.is_play_clued(order)
            if is_due and (belief & search.action.could_be(order)) >> identity & 1:
                return [Connection(seat, order, 1 << identity, Via.QUEUED, self.name)]
        return None


def _will_play(search: Search, order: Order, identity: Identity) -> bool:
    mind = search.mind
    belief = mind.inferred[order]
    if order in mind.asked or within(belief, search.playable | search.played):
        return True
    return bool(belief >> identity & 1) and (
        mind.is_play_clued(order) or order in search.action.before.outlook.plays
    )
