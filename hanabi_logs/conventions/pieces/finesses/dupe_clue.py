"""Discarding a clued copy of a card in the giver's layered finesse leaves it to them to play."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.discards.shared import is_known_transfer


class DupeClue(Convention):
    name, title = "dupe_clue", "layered finesse dupe clue"
    level, section = 5, "the-layered-finesse-dupe-clue"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, card = discard.before, 1 << discard.identity
        message = before.message_on(discard.card)
        if message is None or not is_known_transfer(discard):
            return
        giver = message.sender
        owed = [link for link in before.asked.values() if link.seat == giver and link.is_blind]
        if giver == discard.viewer:
            # The giver cannot see the layers, and takes a twin in sight for the one meant.
            is_twin = bool(owed) and not before.copies_elsewhere(discard.card) & card
        else:
            is_twin = any(link.is_layer and discard.could_be(link.order) & card for link in owed)
        if is_twin:
            yield Interpretation(Purpose.TRANSFER, self.name, precedence=Precedence.EXCEPTION)
