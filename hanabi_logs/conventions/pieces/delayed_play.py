"""A play clue may wait for cards that are going to be played anyway."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.conventions.beliefs.search import Search
from hanabi_logs.conventions.beliefs.table import within
from hanabi_logs.rules import Identity


class DelayedPlay(Convention):
    name = "delayed_play"

    def promised_link(self, search: Search, identity: Identity) -> Link | None:
        mind = search.mind
        for seat, hand in enumerate(search.table.hands):
            for order in hand:
                if order not in mind.gotten or order in search.used:
                    continue
                card = search.seen(seat, order)
                if card is None:
                    is_link = mind.inferred[order] == 1 << identity
                else:
                    is_link = card == identity and _will_play(search, order, identity)
                if is_link:
                    return Link(seat, order, identity, Via.PROMISED, self.name)
        return None

    def asked_links(self, search: Search, seat: int, identity: Identity) -> list[Link] | None:
        """A card of the viewer's own that is due, and may or may not be the link."""
        if seat != search.viewer:
            return None
        mind = search.mind
        soon = search.table.playable | search.playable | search.played
        for order in reversed(search.table.hands[seat]):
            belief = mind.inferred[order]
            is_due = within(belief, soon) or _is_play_clued(search, order)
            if (
                order in mind.gotten
                and order not in search.used
                and belief >> identity & 1
                and is_due
            ):
                return [Link(seat, order, identity, Via.PROMISED, self.name)]
        return None

    def relink(self, snag: Snag) -> list[Link] | None:
        """Another of the holder's cards that is due may be the link."""
        link, before = snag.link, snag.before
        if link.via is not Via.PROMISED or snag.trouble not in (
            Trouble.OTHER_CARD,
            Trouble.RULED_OUT,
        ):
            return None
        for order in before.plays(link.seat):
            if (
                order != link.order
                and (before.inferred[order] & snag.mind.table.possible.get(order, 0))
                >> link.identity
                & 1
            ):
                return [link._replace(order=order)]
        return None


def _is_play_clued(search: Search, order: int) -> bool:
    return any(p.focus == order and not p.saves for p in search.mind.promises)


def _will_play(search: Search, order: int, identity: Identity) -> bool:
    mind = search.mind
    belief = mind.inferred[order]
    if order in mind.links or within(belief, search.playable | search.played):
        return True
    return bool(belief >> identity & 1) and (
        _is_play_clued(search, order) or order in mind.outlook.plays
    )
