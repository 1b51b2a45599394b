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
    """Whether a gotten card turns out to be trash, a duplicate, or not what was promised.

    All seats must agree on a fix, so what the holder only deduced counts for little.
    """
    before, table = clue.before, clue.table
    was, possible = before.table.possible[order], table.possible[order]
    if order not in before.gotten or not was & table.needed:
        return False
    promised = before.inferred[order] if order in before.links else was
    promised = next((p.inferred for p in before.promises if p.focus == order), promised)
    if not possible & promised & table.needed:
        return True
    if clue.new or possible == was:
        return False
    if not possible & before.inferred[order]:
        return order in before.plays(clue.receiver)
    twins = (o for o in clue.hand if o != order and o in before.gotten)
    return sole(possible) is not None and any(table.possible[o] == possible for o in twins)
