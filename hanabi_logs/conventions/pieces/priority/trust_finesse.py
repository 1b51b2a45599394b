"""Playing an unknown card before one that a teammate waits for may ask for the card above it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import sole
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.priority.shared import calls_for_next


class TrustFinesse(Convention):
    name, title = "trust_finesse", "trust finesse"
    level, section = 25, "the-trust-finesse-a-priority-finesse-from-playing-an-unknown-card"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        """The finesse, which is believed only once somebody plays into it."""
        before = play.before
        if not play.was_touched or sole(play.belief) is not None or play.card in before.asked:
            return
        next_up, leads_to = play.sight.stack_order.next_up, 0
        for order in play.sure_plays:
            if (card := sole(before.inferred[order])) is not None:
                leads_to |= next_up[card]
        if leads_to and leads_to & before.gotten_identities(without=play.mover):
            for option in calls_for_next(play, self.name):
                yield option._replace(precedence=Precedence.ON_REACTION)
