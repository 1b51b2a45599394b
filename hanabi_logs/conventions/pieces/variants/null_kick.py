"""A clue on known trash, or on a known play, has the next player play their chop."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.rules import Variant


class NullKick(Convention):
    name, title = "null_kick", "null kick"
    level, page, section = 21, "variant-specific/null", "the-null-kick"
    is_rare = True
    tried = Tried.AFTER_USUAL  # a double ignition comes first

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).no_clue)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight, before = clue.sight, clue.before
        if not sight.kinds.no_clue & sight.playable or clue.may_be_stall:
            return
        known = (*before.plays(clue.receiver), *before.trash(clue.receiver))
        if clue.is_known_trash or all(order in known for order in clue.touched):
            call = clue.signal(clue.plain.chop(clue.next_player), self.name)
            if call and clue.could_be(call.order) & sight.kinds.no_clue:
                yield Interpretation(
                    Purpose.BLUFF, self.name, connections=(call,), precedence=Precedence.OVERRIDING
                )
