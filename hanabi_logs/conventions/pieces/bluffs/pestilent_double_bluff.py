"""If a bluff would look like a finesse to its receiver, a second player plays blind as well."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.bluffs.shared import (
    bluff_targets,
    connects,
    looks_like_finesse,
    two_calls,
)
from hanabi_logs.rules import identities_in, set_of


class PestilentDoubleBluff(Convention):
    name, title = "pestilent_double_bluff", "pestilent double bluff"
    level, section = 15, "the-pestilent-double-bluff-pdb"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        sight = clue.sight
        if sight.turns_between(clue.giver, clue.receiver) < 3:
            return
        seats = clue.next_player, sight.next_seat(clue.next_player)
        first, second = two_calls(clue, self.name)
        if not first or not second or any(map(clue.is_finessed, seats)):
            return
        if not connects(clue, first.order):
            return
        targets = bluff_targets(clue)
        for card in (clue.seen(first.order), clue.seen(second.order)):
            if card is not None:
                targets &= ~sight.stack_order.suit_of[card]
        targets = set_of(card for card in identities_in(targets) if looks_like_finesse(clue, card))
        yield from clue.with_reaction(self.name, targets, first, second)
