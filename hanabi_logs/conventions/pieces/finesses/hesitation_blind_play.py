"""If a receiver waits for a reverse finesse that is not there, a teammate may play that card."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Precedence,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.past import clues_before
from hanabi_logs.conventions.model.touches import may_hold
from hanabi_logs.rules import identities_in, set_of


class HesitationBlindPlay(Convention):
    name, title = "hesitation_blind_play", "hesitation blind play"
    level, section = 23, "the-hesitation-blind-play"
    is_rare = True

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        """Nobody owes this play, so it is believed only once it has come."""
        before, sight = discard.before, discard.sight
        if discard.was_touched or before.sight.tokens < 2:
            return
        clue = next((c for c in clues_before(before) if c.receiver == discard.mover), None)
        if clue is None or not sight.is_among(clue.focus, sight.playable):
            return
        feared = set_of(
            card
            for card in identities_in(sight.playable)
            if sight.stack_order.next_up[card] & sight.possible[clue.focus]
            and card != sight.cards[clue.focus]
        )
        for seat in (seat for seats in discard.teammates_asked() for seat in seats):
            order = discard.finesse_position(seat)
            if order is None or seat == clue.message.sender or may_hold(before, seat, feared):
                continue
            if cards := discard.could_be(order) & feared:
                call = Connection(seat, order, cards, Via.FINESSE, self.name)
                yield Interpretation(
                    Purpose.PLAY, self.name, connections=(call,), precedence=Precedence.ON_REACTION
                )
