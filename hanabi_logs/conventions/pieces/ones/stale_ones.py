"""If a teammate discarded rather than clue some 1s, the first of them in order is trash."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class StaleOnes(Convention):
    name, title = "stale_ones", "stale 1's clue"
    level, section = 12, "the-stale-1s-clue"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        if clue.rank != 1 or len(clue.new) < 2 or clue.focus not in clue.new:
            return
        trash = clue.candidates(clue.focus) & ~clue.sight.needed
        if not trash or not _were_passed_over(clue):
            return
        following = next(order for order in clue.new if order != clue.focus)
        if playable := clue.candidates(following) & clue.sight.playable:
            yield Interpretation(
                Purpose.PLAY,
                self.name,
                following,
                playable,
                precedence=Precedence.OVERRIDING,
                notes=((clue.focus, trash),),
            )


def _were_passed_over(clue: Clue) -> bool:
    """Whether a teammate ended the early game this round, when they could have clued these."""
    mind = clue.before
    for _ in clue.sight.hands:
        if mind.is_early_game or mind.previous is None:
            return False
        mind = mind.previous
        if mind.is_early_game:
            sight = mind.sight
            # Nobody has to clue the player just before them.
            was_bound = sight.turns_between(clue.receiver, sight.to_move) > 1
            return was_bound and sight.tokens >= 1 and all(o in sight.holders for o in clue.new)
    return False
