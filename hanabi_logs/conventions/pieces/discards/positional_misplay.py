"""Late in the game, misplaying trash names a slot to play; for two, if a discard would have."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.discards.shared import expected_discards, is_late, slot_calls


class PositionalMisplay(Convention):
    name, title = "positional_misplay", "positional misplay"
    level, section = 8, "the-positional-misplay-indicating-a-play-with-a-misplay"

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        before, sight = play.before, play.sight
        if not play.last.misplayed or not is_late(play) or play.card in before.plays(play.mover):
            return
        if before.sight.needed >> play.identity & 1:
            return
        is_last_turn = sight.deck_size == 0
        if is_last_turn and play.viewer == play.mover and play.belief & before.sight.playable:
            return  # it was a guess
        calls = list(slot_calls(play, self.name))
        if len(calls) > 1 and play.card not in expected_discards(play) and before.sight.may_discard:
            both = sorted(calls[:2], key=lambda call: sight.turns_between(play.mover, call.seat))
            yield Interpretation(
                Purpose.PLAY,
                self.name,
                connections=tuple(both),
                precedence=Precedence.OVERRIDING,
            )
        for call in calls:
            yield Interpretation(Purpose.PLAY, self.name, connections=(call,))
