"""Late in the game, discarding an odd slot tells a teammate to play the same slot."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Connection, Interpretation, Purpose


class PositionalDiscard(Convention):
    name, title = "positional_discard", "positional discard"
    level, section = 8, "the-positional-discard-indicating-a-play-with-a-discard"

    def read_discard(self, discard: CardMove) -> Iterator[Interpretation]:
        plain = discard.plain
        is_odd = discard.card not in expected_discards(discard) and not discard.was_touched
        if is_odd and is_late(discard):
            for call in slot_calls(discard, self.name):
                if call.order not in plain.outlook.plays and not plain.plays(call.seat):
                    yield Interpretation(Purpose.PLAY, self.name, connections=(call,))


def is_late(move: CardMove) -> bool:
    """Whether the mover can afford to let go of any card that no clue has touched."""
    sight = move.before.sight
    is_spare = not move.before.sight.possible[move.card] & sight.needed
    return sight.is_endgame or sight.deck_size <= len(sight.hands) * (1 + is_spare)


def expected_discards(move: CardMove) -> list[Order]:
    """Touched trash, the chop, or a moved card that has turned out to be trash."""
    before, hand = move.before, move.before.sight.hands[move.mover]
    trash = [order for order in before.trash(move.mover) if order in before.gotten]
    oldest = [order for order in hand if order not in before.gotten][:1]
    chop = before.chop(move.mover)
    return [*trash, *oldest, *([] if chop is None else [chop])]


def slot_calls(move: CardMove, name: str) -> Iterator[Connection]:
    """The teammates' cards in the slot of the card moved that may play, the last mover's first."""
    sight, slot = move.sight, move.before.sight.slot(move.card)
    for seats in move.teammates_asked():
        for seat in seats:
            hand = sight.hands[seat]
            if slot <= len(hand) and (call := move.signal(hand[-slot], name)):
                yield call
