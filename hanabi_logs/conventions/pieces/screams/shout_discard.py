"""Discarding known trash in place of a known play is a scream, whatever the clue count."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.screams.shared import is_chop_at_stake, scream, skipped_play


class ShoutDiscard(Convention):
    name, title = "shout_discard", "shout discard"
    level, section = 7, "the-shout-discard-chop-move"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        is_trash = discard.was_touched and discard.card in discard.before.trash(discard.mover)
        if is_trash and skipped_play(discard):
            yield from scream(discard, self.name)

    def excuses(self, duty: Duty, before: Mind, after: Mind) -> bool:
        is_needed = is_chop_at_stake(before, after.sight.to_move)
        return is_needed and super().excuses(duty, before, after)
