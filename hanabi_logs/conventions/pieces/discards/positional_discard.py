"""Late in the game, discarding from an unusual slot tells a teammate to play that slot."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.pieces.discards.shared import expected_discards, is_late, slot_calls


class PositionalDiscard(Convention):
    name, title = "positional_discard", "positional discard"
    level, section = 8, "the-positional-discard-indicating-a-play-with-a-discard"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        plain = discard.plain
        is_odd = discard.card not in expected_discards(discard) and not discard.was_touched
        if is_odd and is_late(discard):
            for call in slot_calls(discard, self.name):
                if call.order not in plain.outlook.plays and not plain.plays(call.seat):
                    yield Interpretation(Purpose.PLAY, self.name, connections=(call,))
