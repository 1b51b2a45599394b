"""If a priority play leads to a card that cannot be finessed, the next clue to it asks for it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.priority.shared import skips_priority


class LoadClue(Convention):
    name, title = "load_clue", "load clue"
    level, section = 25, "the-load-clue"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        """A clue that is owed, for viewers who see the card. Its holder expects a finesse."""
        sight = play.sight
        following = sight.stack_order.next_up[play.identity] & sight.needed
        if not following or not skips_priority(play):
            return
        hidden = (
            order for seat in play.others() for order in play.plain.finesse_positions(seat)[1:]
        )
        if any(sight.is_among(order, following) for order in hidden):
            yield Interpretation(
                Purpose.PLAY, self.name, identities=following, precedence=Precedence.FALLBACK
            )

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        for message in reversed(clue.before.messages):
            if clue.sight.turn - message.turn >= len(clue.sight.hands):
                return
            meant = message.meant
            if meant is None or meant.convention not in (self.name, "priority"):
                continue
            asked = [link for link in meant.asked if link.seat == clue.receiver and link.is_blind]
            awaited = asked[-1].identities if asked else meant.identities
            if card := awaited & clue.candidates(clue.focus):
                yield Interpretation(
                    Purpose.PLAY,
                    self.name,
                    clue.focus,
                    card,
                    precedence=Precedence.EXCEPTION,
                    withdrawn=tuple(link.order for link in asked),
                )
