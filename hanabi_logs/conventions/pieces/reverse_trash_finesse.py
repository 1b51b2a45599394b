"""A trash finesse may be on a later player. The receiver shows it by discarding the focus."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import CardMove
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Precedence,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.past import clues_before
from hanabi_logs.conventions.pieces.trash_finesse import trash_finesses
from hanabi_logs.rules import IdentitySet


class ReverseTrashFinesse(Convention):
    name, title = "reverse_trash_finesse", "reverse trash finesse"
    level, section = 14, "the-reverse-trash-finesse"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        is_last = clue.sight.next_seat(clue.receiver) == clue.giver
        if not is_last and not clue.before.sight.is_endgame:
            yield from trash_finesses(clue, self.name, is_reverse=True)

    def read_discard(self, discard: CardMove) -> Iterator[Interpretation]:
        if not discard.sight.needed >> discard.identity & 1:
            yield from forced_discards(discard, self.name, discard.before.sight.playable)


def forced_discards(discard: CardMove, name: str, cards: IdentitySet) -> Iterator[Interpretation]:
    """The discard of a fresh focus that was trash, or else like a card in a finesse position."""
    was = discard.before.sight
    if not discard.was_touched or was.is_endgame:
        return
    possible = was.possible[discard.card]
    seeming = possible & was.playable & ~was.critical & cards
    if not seeming or not possible & ~was.needed or possible & was.needed & ~was.playable:
        return
    clue = next((c for c in clues_before(discard.before) if c.focus == discard.card), None)
    if clue is None or discard.card not in clue.new:
        return
    giver, between = clue.message.sender, was.turns_between
    for seat in (seat for seats in discard.teammates_asked() for seat in seats):
        # Those who saw the trash have marked the card already.
        hand = reversed(discard.sight.hands[seat])
        order = next((o for o in hand if o not in clue.before.gotten | was.touched), None)
        is_later = between(discard.mover, seat) < between(discard.mover, giver)
        if is_later and order is not None and discard.could_be(order) & seeming:
            yield Interpretation(
                Purpose.TRANSFER,
                name,
                connections=(Connection(seat, order, seeming, Via.FINESSE, name),),
                precedence=Precedence.EXCEPTION,
                moved=clue.untouched_before(clue.new[0]),
            )
            return
