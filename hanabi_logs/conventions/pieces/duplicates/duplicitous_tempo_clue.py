"""A clue that gets only a duplicate played, and fills in a playable card, is a tempo clue."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.past import PastClue
from hanabi_logs.conventions.model.touches import may_hold
from hanabi_logs.conventions.pieces.duplicates.shared import (
    clue_for_duplicate,
    duplicate_plays,
    filled_in_plays,
)


class DuplicitousTempoClue(Convention):
    name, title = "duplicitous_tempo_clue", "duplicitous tempo clue"
    level, section = 17, "the-duplicitous-tempo-clue"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        known = (*clue.before.plays(clue.receiver), *clue.new)
        fills_in = any(
            o in clue.touched and o not in known for o in clue.plain.plays(clue.receiver)
        )
        if len(clue.new) == 1 and fills_in:
            yield from duplicate_plays(clue, self.name)

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        clue = clue_for_duplicate(play)
        if (
            clue is None
            or set(clue.new) - {play.card}
            or not (tempo := filled_in_plays(play, clue))
        ):
            return
        chop = play.before.chop(clue.receiver)
        if chop is None or _is_valuable(play, clue, tempo) or _was_stalling(clue):
            yield Interpretation(Purpose.PLAY, self.name)
        else:
            yield Interpretation(Purpose.CHOP_MOVE, self.name, moved=(chop,))


def _is_valuable(play: PlayOrDiscard, clue: PastClue, tempo: list[Order]) -> bool:
    """Whether the clue gets two cards played, or one that no prompt could reach."""
    card = play.plain.inferred[tempo[0]] & ~play.sight.stack_order.fives
    return len(tempo) > 1 or any(o > tempo[0] for o in may_hold(clue.before, clue.receiver, card))


def _was_stalling(clue: PastClue) -> bool:
    before = clue.before
    is_barred = not before.sight.may_discard or before.rules.discard_ban(before) is not None
    return is_barred or before.is_locked(clue.message.sender)
