"""A colour that touches every card counts as no touch, and asks for the second finesse position."""

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.rules import Variant


class BlueClue(Convention):
    name, title = "blue_clue", "blue clue"
    level, page, section = 1, "variant-specific/extremely-ambiguous", "blue-color-clues"
    also_in = ("bga", "basics")
    tried = Tried.FIRST

    def applies_to(self, variant: Variant) -> bool:
        return card_kinds_of(variant).has_blanket_color

    def focus(self, clue: Clue) -> Order | None:
        positions = clue.before.finesse_positions(clue.receiver)[:2]
        return positions[-1] if clue.color is not None and positions else None
