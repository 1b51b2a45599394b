"""To some players, a clue that touches just one card says "play it"."""

from collections.abc import Iterator, Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class OneCardClue(Convention):
    name, title = "one_card_clue", "one-card clue"
    also_in = ("table",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """The receiver goes by their own habit, and everyone else by the giver's."""
        focus, playable, habits_of = clue.focus, clue.sight.playable, clue.before.rules.habits_of
        says_play = (
            habits_of(clue.receiver).plays_on_clue
            if clue.is_to_viewer
            else habits_of(clue.giver).means_play
        )
        is_unsure = clue.sight.possible[focus] & ~playable
        identities = clue.candidates(focus) & playable
        if len(clue.touched) == 1 and says_play and is_unsure and identities:
            yield Interpretation(Purpose.PLAY, self.name, focus, identities, withdrawn=(focus,))

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        """One who discards, with a clue in hand, has not taken a card to be playable."""
        possible = mind.sight.possible
        return {
            order: possible[order]
            for order in mind.evidence.held_back
            if order in possible and mind.inferred[order] != possible[order]
        }
