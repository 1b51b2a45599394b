"""A tempo clue on a card that clues cannot tell from others is worth giving, and moves no chop."""

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.rules import IdentitySet, Variant


class ValuableTempo(Convention):
    name, title = "valuable_tempo", "valuable tempo clue"
    level, page, section = 6, "variant-specific/brown", "brown-tempo-clues-are-valuable"
    tried = Tried.LAST  # after the tempo clue chop move

    def applies_to(self, variant: Variant) -> bool:
        return bool(_valuable(card_kinds_of(variant)))

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        is_move = interpretation.convention == "tempo_clue_chop_move"
        if is_move and interpretation.identities & _valuable(clue.sight.kinds):
            return interpretation._replace(convention="tempo_clue", moved=())
        return interpretation


def _valuable(kinds: CardKinds) -> IdentitySet:
    """The cards that clues cannot tell apart, such as pink, brown and prism; not dark pink."""
    odd = kinds.no_number | kinds.every_number & ~kinds.dark | ~kinds.own_color
    return kinds.look_alike & odd & ~(kinds.every_number & kinds.dark)
