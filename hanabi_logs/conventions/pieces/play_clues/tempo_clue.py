"""A clue that touches nothing new asks for its leftmost card that is not yet known to play."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.play_clues.shared import is_tempo


class TempoClue(Convention):
    name, title = "tempo_clue", "tempo clue"
    level, section = 6, "the-tempo-clue"
    tried = Tried.VERY_LATE

    def focus(self, clue: Clue) -> Order | None:
        if any(order not in clue.before.gotten for order in clue.touched):
            return None
        known = clue.before.plays(clue.receiver)
        return next((order for order in reversed(clue.touched) if order not in known), None)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """As a fallback, a play of an old card that the clue shows to be playable."""
        before, playable = clue.before, clue.sight.playable
        for order in reversed(clue.touched):
            if order == clue.focus or order not in before.sight.touched:
                continue
            cards = clue.plain.inferred[order]
            is_news = within(cards, playable) and not within(before.inferred[order], playable)
            if is_news and clue.candidates(order) & cards:
                yield Interpretation(Purpose.PLAY, self.name, order, cards, (), Precedence.FALLBACK)
                return

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        """Names a tempo clue. A receiver who is shown a playable card plays nothing blind."""
        if is_tempo(clue, interpretation):
            return interpretation._replace(convention=self.name)
        is_blind = clue.is_to_viewer and any(o in clue.hand for o in interpretation.blind_plays)
        if is_blind and any(self.read_clue(clue)):
            return interpretation._replace(precedence=Precedence.ON_REACTION)
        return interpretation
