"""Misplaying known trash, when a clue could have got two blind plays, gets three."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.ignitions.shared import is_bomb

_IGNITED = 3


class BombTripleIgnition(Convention):
    name, title = "bomb_triple_ignition", "bomb triple ignition"
    level, section = 21, "bomb-triple-ignition"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        if not is_bomb(play) or not _had_useless_clue(play):
            return
        seats = play.sight.seats_after(play.mover)
        calls = [c for seat in seats if (c := play.signal(play.finesse_position(seat), self.name))]
        if len(calls) >= _IGNITED:
            ignited = (calls[0], *calls[1 - _IGNITED :])
            yield Interpretation(
                Purpose.BLUFF, self.name, connections=ignited, precedence=Precedence.OVERRIDING
            )


def _had_useless_clue(play: PlayOrDiscard) -> bool:
    """Whether a teammate holds a touched card that they know to play, or to be trash."""
    before = play.before
    seats = before.sight.seats_after(play.mover)
    known = (order for seat in seats for order in (*before.plays(seat), *before.trash(seat)))
    return before.sight.tokens >= 1 and any(order in before.sight.touched for order in known)
