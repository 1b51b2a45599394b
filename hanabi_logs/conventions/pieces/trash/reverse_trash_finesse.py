"""A trash finesse may be on a later player. The receiver shows it by discarding the focus."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import (
    Interpretation,
)
from hanabi_logs.conventions.pieces.trash.shared import forced_discards, trash_finesses


class ReverseTrashFinesse(Convention):
    name, title = "reverse_trash_finesse", "reverse trash finesse"
    level, section = 14, "the-reverse-trash-finesse"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        is_last = clue.sight.next_seat(clue.receiver) == clue.giver
        if not is_last and not clue.before.sight.is_endgame:
            yield from trash_finesses(clue, self.name, is_reverse=True)

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        if not discard.sight.needed >> discard.identity & 1:
            yield from forced_discards(discard, self.name, discard.before.sight.playable)
