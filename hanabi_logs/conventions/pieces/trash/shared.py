"""What the trash clues have in common."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import (
    Connection,
    Interpretation,
    Precedence,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.past import clues_before
from hanabi_logs.conventions.model.touches import has_clean_clue
from hanabi_logs.rules import IdentitySet


def pushed_card(clue: Clue) -> Order | None:
    return next_to_chop(clue) if clue.chop in clue.touched and clue.is_known_trash else None


def is_past_chop_moves(clue: Clue) -> bool:
    """Whether each card that is still to be clued is playable, so that none is worth moving."""
    return not clue.unclaimed & ~clue.sight.playable


def next_to_chop(clue: Clue) -> Order | None:
    """The receiver's new chop, once the clue has touched the old one."""
    return clue.plain.chop(clue.receiver)


def trash_finesses(clue: Clue, name: str, *, is_reverse: bool) -> Iterator[Interpretation]:
    """The trash finesses on players before the receiver or, if reverse, on those after."""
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
    """The playable cards that the receiver would take the focus for, if it may be trash."""
    sight = clue.sight
    if clue.focus not in clue.new or not clue.candidates(clue.focus) & ~clue.unclaimed:
        return 0
    return sight.possible[clue.focus] & sight.playable & clue.unclaimed


def trash_reaction(
    clue: Clue, name: str, call: Connection | None, trash: list[Order]
) -> Iterator[Interpretation]:
    """An interpretation in which a blind play shows these cards to be trash.

    If they are all the new cards, the older untouched ones are moved.
    """
    sight = clue.sight

    def spare(order: Order) -> IdentitySet:
        return sight.possible[order] & ~sight.needed or sight.possible[order] & ~clue.unclaimed

    moved = () if clue.before.sight.is_endgame else clue.untouched_before(clue.new[0])
    notes = tuple((order, spare(order)) for order in trash if order != clue.focus)
    identities = spare(clue.focus) if clue.is_to_viewer else clue.candidates(clue.focus)
    for reaction in clue.with_reaction(name, identities, call):
        yield reaction._replace(notes=notes, moved=moved if trash == clue.new else ())


def forced_discards(
    discard: PlayOrDiscard, name: str, cards: IdentitySet
) -> Iterator[Interpretation]:
    """The finesse that discarding a just-clued focus passes on to a later teammate."""
    was = discard.before.sight
    if not discard.was_touched or was.is_endgame:
        return
    possible = was.possible[discard.card]
    seeming = possible & was.playable & ~was.critical & cards
    if not seeming or not possible & ~was.needed or possible & was.needed & ~was.playable:
        return
    clue = next((c for c in clues_before(discard.before) if c.focus == discard.card), None)
    if clue is None or discard.card not in clue.new:
        return
    giver, between = clue.message.sender, was.turns_between
    for seat in (seat for seats in discard.teammates_asked() for seat in seats):
        # Those who saw the trash have marked the card already.
        hand = reversed(discard.sight.hands[seat])
        order = next((o for o in hand if o not in clue.before.gotten | was.touched), None)
        is_later = between(discard.mover, seat) < between(discard.mover, giver)
        if is_later and order is not None and discard.could_be(order) & seeming:
            yield Interpretation(
                Purpose.TRANSFER,
                name,
                connections=(Connection(seat, order, seeming, Via.FINESSE, name),),
                precedence=Precedence.EXCEPTION,
                moved=clue.untouched_before(clue.new[0]),
            )
            return


def is_unnecessary_discharge(clue: Clue, interpretation: Interpretation) -> bool:
    if interpretation.convention != "unknown_trash_discharge" or clue.before.sight.is_endgame:
        return False
    return len(clue.new) == 1 and is_unnecessary(clue, interpretation.connections[0].order)


def is_unnecessary(clue: Clue, played: Order) -> bool:
    """Whether a plain clue could have got this card, and this clue gains nothing more."""
    was, sight = clue.before.sight, clue.sight
    for order in clue.touched:
        is_filled_in = order in was.touched and was.clue_sets[order] != sight.clue_sets[order]
        if is_filled_in or (order in clue.new and sight.is_among(order, clue.unclaimed)):
            return False
    return has_clean_clue(clue.before, played)
