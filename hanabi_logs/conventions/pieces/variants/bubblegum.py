"""A wrong number on a pink card that cannot play yet names the next player's slot to play."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.card_kinds import card_kinds_of
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.rules import Identity, Variant, identities_in, set_of


class Bubblegum(Convention):
    name, title = "bubblegum", "bubblegum bluff"
    level, page, section = 21, "variant-specific/pink", "the-bubblegum-bluff-standard-form"
    is_rare = True

    def applies_to(self, variant: Variant) -> bool:
        return bool(card_kinds_of(variant).every_number)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank is None or clue.next_player == clue.receiver:
            return
        hand = clue.sight.hands[clue.next_player]
        slot = clue.rank if clue.rank <= len(hand) else 1
        near = (c for c in identities_in(clue.savable & clue.ruled_out) if _is_near(clue, c))
        yield from clue.with_reaction(self.name, set_of(near), clue.signal(hand[-slot], self.name))


def _is_near(clue: Clue, card: Identity) -> bool:
    return len(clue.absent_below(card)) == 1
