"""A clue on a card too far from playable for a bluff gets a blind play from two players."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence
from hanabi_logs.conventions.pieces.bluffs.shared import (
    bluff_targets,
    looks_like_finesse,
    two_calls,
)
from hanabi_logs.rules import identities_in, set_of


class DoubleBluff(Convention):
    name, title = "double_bluff", "double bluff"
    level, section = 15, "the-double-bluff"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        first, second = clue.next_player, clue.sight.next_seat(clue.next_player)
        if second == clue.giver or clue.is_finessed(first) or clue.is_finessed(second):
            return
        if first == clue.receiver and clue.rank is None:
            return
        far = set_of(
            card
            for card in identities_in(clue.useful(clue.focus) & ~bluff_targets(clue))
            if looks_like_finesse(clue, card)
        )
        if clue.rank is None and clue.focus not in clue.before.sight.touched:
            # A last copy is a critical colour bluff, and a 5 is an ejection.
            ejects = "five_color_ejection" in clue.before.rules
            far &= ~clue.sight.critical | (0 if ejects else clue.sight.stack_order.fives)
        if not far:
            return
        for bluff in clue.with_reaction(self.name, far, *two_calls(clue, self.name)):
            yield (
                bluff._replace(precedence=Precedence.ORDINARY)
                if _looks_like_long_finesse(clue)
                else bluff
            )


def _looks_like_long_finesse(clue: Clue) -> bool:
    """Whether the clue also looks like a finesse on those two players and then the receiver."""
    seats = [*clue.sight.seats_after(clue.giver)[:2], clue.receiver]
    plays = clue.plays(clue.focus) if clue.is_to_viewer else []
    return any([link.seat for link in play.asked] == seats for play in plays)
