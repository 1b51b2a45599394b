"""A trash finesse, a trash bluff or a needless discharge on the chop also pushes the next card."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.trash.shared import is_unnecessary_discharge, next_to_chop

_ALWAYS_UNNECESSARY = ("trash_finesse", "reverse_trash_finesse", "trash_bluff")


class UnnecessaryTrashPush(Convention):
    name, title = "unnecessary_trash_push", "unnecessary trash move"
    level, section = 24, "unnecessary-moves-with-unknown-trash-on-chop----trash-push"
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if clue.focus != clue.chop or interpretation.purpose is not Purpose.BLUFF:
            return interpretation
        is_always = interpretation.convention in _ALWAYS_UNNECESSARY
        if not is_always and not is_unnecessary_discharge(clue, interpretation):
            return interpretation
        if (pushed := next_to_chop(clue)) is None:
            return interpretation
        sight, playable = clue.sight, clue.sight.playable
        if (first := clue.seen(interpretation.connections[0].order)) is not None:
            playable = sight.stack_order.after_playing(playable, first)
        note = pushed, sight.possible[pushed] & playable
        return interpretation._replace(convention=self.name, notes=(*interpretation.notes, note))
