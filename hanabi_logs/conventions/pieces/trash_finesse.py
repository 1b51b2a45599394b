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
        yield from trash_finesses(clue, self.name, is_reverse=False)


def trash_finesses(clue: Clue, name: str, *, is_reverse: bool) -> Iterator[Interpretation]:
    """On the players who move before the receiver, or on those who move after."""
    sight, seeming = clue.sight, seeming_plays(clue)
    if not seeming or sight.possible[clue.focus] & clue.unclaimed & ~seeming:
        return
    if touches_useful_card(clue):
        return
    if is_reverse:
        seeming &= ~sight.critical  # the receiver must be able to discard it, whatever it is
    wait = sight.turns_between(clue.giver, clue.receiver)
    for seat in [*clue.others(clue.receiver), clue.viewer]:
        order = clue.finesse_position(seat)
        if seat in (clue.giver, clue.receiver) or order is None or clue.is_declined(order):
            continue
        is_later = sight.turns_between(clue.giver, seat) > wait
        if is_later == is_reverse and clue.could_be(order) & seeming:
            call = Connection(seat, order, seeming & sight.possible[order], Via.FINESSE, name)
            yield from trash_reaction(clue, name, call, clue.new)


def touches_useful_card(clue: Clue) -> bool:
    """Whether the viewer sees a newly touched card that must not be taken for trash."""
    return any(not clue.candidates(order) & ~clue.unclaimed for order in clue.new)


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
