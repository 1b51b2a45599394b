"""A clue that only gets a duplicate played moves the cards that were older than it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.duplicates.shared import (
    clue_for_duplicate,
    duplicate_plays,
    filled_in_plays,
)


class TimeTravelChopMove(Convention):
    name, title = "time_travel_chop_move", "time travel chop move"
    level, section = 17, "the-time-travel-chop-move-direct-form"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if len(clue.touched) == 1 and clue.focus != clue.chop:
            yield from duplicate_plays(clue, self.name)

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        clue = clue_for_duplicate(play)
        if clue is None or set(clue.new) - {play.card} or filled_in_plays(play, clue):
            return
        if moved := clue.untouched_before(play.card):
            yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=moved)
