"""Playing a known card ahead of one that has priority asks a teammate for the next card up."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import (
    Interpretation,
)
from hanabi_logs.conventions.pieces.priority.shared import calls_for_next, skips_priority


class Priority(Convention):
    name, title = "priority", "priority finesse"
    level, section = 25, "the-priority-prompt--the-priority-finesse"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        if skips_priority(play):
            yield from calls_for_next(play, self.name)
