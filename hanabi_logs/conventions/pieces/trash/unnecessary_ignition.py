"""A trash push on a card that could have been clued also gets a teammate's blind play."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.trash.shared import is_unnecessary, pushed_card


class UnnecessaryIgnition(Convention):
    name, title = "unnecessary_ignition", "unnecessary trash push"
    level, section = 24, "unnecessary-moves-with-known-trash----ignition"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        pushed = pushed_card(clue) if not clue.is_to_viewer else None
        if pushed is None or not is_unnecessary(clue, pushed):
            return
        first = clue.next_player
        seats = [first]
        if first == clue.receiver or clue.before.plays(first):
            seats = [*clue.others(clue.receiver), clue.viewer]
        calls = (
            clue.signal(clue.finesse_position(seat), self.name)
            for seat in seats
            if seat != clue.giver
        )
        call, card = next(filter(None, calls), None), clue.candidates(pushed) & clue.sight.playable
        if call and card:
            yield Interpretation(
                Purpose.PLAY, self.name, pushed, card, (call,), Precedence.OVERRIDING
            )
