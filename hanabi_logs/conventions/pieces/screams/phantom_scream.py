"""A scream may protect a card whose missing lower cards are all in sight, but not yet clued."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.screams.shared import is_phantom_playable, is_scream, scream


class PhantomScream(Convention):
    name, title = "phantom_scream", "scream discard for a phantom playable card"
    level, section = 22, "the-scream-discard-for-a-phantom-playable-card"
    tried = Tried.EARLY  # it ties with the plain scream, and names the reason
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        """The scream, for those who see the chop. Its holder takes it for a plain one."""
        before, seat = discard.before, discard.next_player
        chop = before.chop(seat)
        if chop is None or not is_scream(discard) or before.endangered(seat) is not None:
            return
        if is_phantom_playable(before, chop):
            yield from scream(discard, self.name)
