"""A number that touches only pink cards, all clued before, names the slot to play."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.rules import Variant


class PinkChoice(Convention):
    name, title = "pink_choice", "pink choice tempo clue"
    level, page, section = 13, "variant-specific/pink", "the-pink-choice-tempo-clue"

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).every_number)

    def focus(self, clue: Clue) -> Order | None:
        return chosen_slot(clue)


def chosen_slot(clue: Clue) -> Order | None:
    if PinkChoice.name not in clue.before.rules or clue.rank is None or clue.rank > len(clue.hand):
        return None
    sight, chosen = clue.sight, clue.hand[-clue.rank]
    is_retouch = all(order in clue.before.sight.touched for order in clue.touched)
    are_pink = all(within(sight.possible[o], sight.kinds.every_number) for o in clue.touched)
    return chosen if is_retouch and are_pink and chosen in clue.touched else None
