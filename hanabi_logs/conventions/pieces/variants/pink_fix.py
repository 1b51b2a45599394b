"""A number that shows a supposed 1 to be pink stops its play, and gives its true number."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.rules import Variant


class PinkFix(Convention):
    name, title = "pink_fix", "pink fix clue"
    level, page, section = 3, "variant-specific/pink", "the-pink-fix-promise-pfp"
    also_in = ("bga",)

    def applies_to(self, variant: Variant) -> bool:
        return bool(variant.rank_touch.get(1, 0) & card_kinds_of(variant).every_number)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """A 2 or a 5 on the chop is the usual save, and promises nothing of the pink card."""
        if clue.rank in (None, 1) or (clue.rank in (2, 5) and clue.chop in clue.touched):
            return
        before, ones = clue.before, clue.sight.stack_order.ones
        for order in before.plays(clue.receiver):
            was_plain = before.sight.clue_sets[order] & ~clue.sight.kinds.every_number
            is_supposed = within(before.inferred[order], ones) and order in before.sight.touched
            if order in clue.touched and was_plain and is_supposed:
                yield Interpretation(
                    Purpose.FIX,
                    self.name,
                    withdrawn=(order,),
                    notes=((order, clue.named),),
                    precedence=Precedence.OVERRIDING,
                )
                return
