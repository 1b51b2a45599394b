"""A trash push on a card that a plain clue could have reached also gets a teammate's blind play."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.touches import has_clean_clue
from hanabi_logs.conventions.pieces.trash_push import pushed_card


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


def is_unnecessary(clue: Clue, played: Order) -> bool:
    """Whether a plain clue would have got this card, and this one gains nothing on the side."""
    was, sight = clue.before.sight, clue.sight
    for order in clue.touched:
        is_filled_in = order in was.touched and was.clue_sets[order] != sight.clue_sets[order]
        if is_filled_in or (order in clue.new and sight.is_among(order, clue.unclaimed)):
            return False
    return has_clean_clue(clue.before, played)
