"""Discarding a finessed card tells the giver that they hold its twin. The focus still plays."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose, Via


class CertainDiscard(Convention):
    name, title = "certain_discard", "certain discard"
    level, section = 10, "the-certain-finesse--the-certain-discard"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, card = discard.before, 1 << discard.identity
        link = before.asked.get(discard.card)
        if link is None or link.via is not Via.FINESSE or link.identities != card:
            return
        message = before.message_asking(discard.card)
        if message is None or message.receiver is None:
            return
        # The finesse itself has led the giver to rule the card out, so only the clues count.
        sight = before.sight
        gotten = before.gotten.intersection(sight.hands[message.sender])
        held = [order for order in gotten if sight.possible[order] & card]
        options = (o for o in (*message.own, *message.receivers) if o.asks_for(discard.card))
        finesse = next(options, None)
        if finesse and any(discard.could_be(order) & card for order in held):
            yield Interpretation(
                Purpose.TRANSFER,
                self.name,
                finesse.focus,
                finesse.identities,
                precedence=Precedence.EXCEPTION,
                notes=((held[0], card),) if len(held) == 1 else (),
            )
