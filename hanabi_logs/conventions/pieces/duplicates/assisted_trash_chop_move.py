"""A trash clue that only gets a duplicate played blind moves the cards older than the trash."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.duplicates.shared import clue_for_duplicate


class AssistedTrashChopMove(Convention):
    name, title = "assisted_trash_chop_move", "assisted trash chop move"
    level, section = 17, "the-assisted-trash-chop-move"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        clue = None if play.was_touched else clue_for_duplicate(play)
        if clue is None or not clue.new:
            return
        trash = play.plain.trash(clue.receiver)
        is_trash = all(o in trash or play.sight.is_among(o, ~play.sight.needed) for o in clue.new)
        if is_trash and (moved := clue.untouched_before(clue.new[0])):
            yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=moved)
