"""Trash that looks playable asks a teammate for the card that it looks like."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Connection, Interpretation, Via
from hanabi_logs.rules import IdentitySet


class TrashFinesse(Convention):
    name, title = "trash_finesse", "trash finesse"
    level, section = 14, "the-trash-finesse"

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        seeming = seeming_plays(clue)
        if not seeming or clue.sight.possible[clue.focus] & clue.unclaimed & ~seeming:
            return
        for seat in [*clue.others(clue.receiver), clue.viewer]:
            order = clue.finesse_position(seat)
            if seat in (clue.giver, clue.receiver) or order is None or clue.is_declined(order):
                continue
            if clue.could_be(order) & seeming:
                identities = seeming & clue.sight.possible[order]
                call = Connection(seat, order, identities, Via.FINESSE, self.name)
                yield from trash_reaction(clue, self.name, call, clue.new)


def seeming_plays(clue: Clue) -> IdentitySet:
    """What the receiver would play the focus as, if the viewer allows it to be trash."""
    sight = clue.sight
    if clue.focus not in clue.new or not clue.candidates(clue.focus) & ~clue.unclaimed:
        return 0
    return sight.possible[clue.focus] & sight.playable & clue.unclaimed


def trash_reaction(
    clue: Clue, name: str, call: Connection | None, trash: list[Order]
) -> Iterator[Interpretation]:
    """A blind play proves these cards to be trash, which moves the untouched ones behind them."""
    sight = clue.sight

    def spare(order: Order) -> IdentitySet:
        return sight.possible[order] & ~sight.needed or sight.possible[order] & ~clue.unclaimed

    moved = () if clue.before.sight.is_endgame else clue.untouched_before(clue.new[0])
    notes = tuple((order, spare(order)) for order in trash if order != clue.focus)
    identities = spare(clue.focus) if clue.is_to_viewer else clue.candidates(clue.focus)
    for reaction in clue.with_reaction(name, identities, call):
        yield reaction._replace(notes=notes, moved=moved if trash == clue.new else ())
