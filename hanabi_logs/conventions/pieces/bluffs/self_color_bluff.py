"""Colour that only fills in a card that cannot play bluffs its receiver, if they move next."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.bluffs.shared import bluff_targets


class SelfColorBluff(Convention):
    name, title = "self_color_bluff", "self colour bluff"
    level, page, section = 25, "extras/special-bluffs", "self-color-bluffs-1-for-1-form-scb"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank is not None or clue.next_player != clue.receiver or clue.may_be_stall:
            return
        if clue.new or clue.is_finessed(clue.receiver):
            return
        if clue.sight.possible[clue.focus] & clue.sight.playable:
            return
        call = clue.signal(clue.finesse_position(clue.receiver), self.name)
        if call and (targets := bluff_targets(clue)):
            yield Interpretation(
                Purpose.BLUFF, self.name, clue.focus, targets, (call,), Precedence.FALLBACK
            )
