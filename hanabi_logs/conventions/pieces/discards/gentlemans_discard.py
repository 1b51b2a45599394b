"""Discarding a known playable card says that its twin is in a teammate's finesse position."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard, Search
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose, Via
from hanabi_logs.conventions.pieces.discards.shared import is_known_transfer, touched_twin_holder


class GentlemansDiscard(Convention):
    name, title = "gentlemans_discard", "gentleman's discard"
    level, section = 10, "the-gentlemans-discard-gd"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        card, sight = discard.identity, discard.sight
        if not sight.playable >> card & 1 or not is_known_transfer(discard):
            return
        holder = touched_twin_holder(discard)
        if holder not in (None, discard.viewer):
            return
        search = Search(discard, None, None)
        for seats in discard.teammates_asked():
            for seat in seats:
                blind = search.finesse_positions(seat, card)
                if found := search.dig(search.calls(blind, card, Via.FINESSE, self.name)):
                    # A viewer who sees the copy does not look for it in their own hand.
                    is_seen = seat != discard.viewer
                    precedence = Precedence.OVERRIDING if is_seen else Precedence.ORDINARY
                    yield Interpretation(
                        Purpose.TRANSFER, self.name, connections=tuple(found), precedence=precedence
                    )
                    return
