"""A clue that takes back an earlier promise asks for nothing else."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense
from hanabi_logs.conventions.beliefs.table import sole


class Fix(Convention):
    name = "fix"

    def read(self, clue: Clue) -> Meaning | None:
        exposed = tuple(order for order in clue.touched if _is_exposed(clue, order))
        if exposed:
            return Meaning(Sense.FIX, withdrawn=exposed)
        table, before = clue.table, clue.before.table
        if (
            table.is_endgame
            or clue.is_forced
            or any(table.possible[o] != before.possible[o] for o in clue.touched)
        ):
            return None
        due = [order for order in clue.before.plays(clue.receiver) if order in clue.touched]
        if due and (unplayable := table.possible[due[0]] & ~table.playable):
            return Meaning(Sense.FIX, notes=((due[0], unplayable),))
        return None


def _is_exposed(clue: Clue, order: int) -> bool:
    """Whether a gotten card turns out to be trash, a duplicate, or not what was promised."""
    before, table = clue.before, clue.table
    believed, possible = before.inferred[order], table.possible[order]
    if order not in before.gotten or not believed & table.needed:
        return False
    if not possible & table.needed:
        return True
    if not believed & possible & table.needed:
        # What its holder only deduced is hidden from some seats, and all must agree on a fix.
        is_promised = order in before.links or any(p.focus == order for p in before.promises)
        return is_promised or (not clue.new and order in before.plays(clue.receiver))
    twins = (o for o in clue.hand if o != order and o in before.gotten)
    is_news = sole(possible) is not None and possible != before.table.possible[order]
    return is_news and not clue.new and any(table.possible[o] == possible for o in twins)
