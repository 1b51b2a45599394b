"""What a clue would do, as its giver can tell by playing out everyone's response."""

from typing import NamedTuple

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Meaning, Sense, Via
from hanabi_logs.conventions.beliefs.search import true_reading
from hanabi_logs.rules import IdentitySet, Move


class Appraisal(NamedTuple):
    """Cards are given by their orders."""

    clue: Move
    after: Mind  # the giver's beliefs once the clue is given
    meaning: Meaning
    plays: tuple[int, ...]  # will now be played, and would not have been
    kept: tuple[int, ...]  # useful, and newly touched or moved
    fixed: tuple[int, ...]  # would have been misplayed, and now will not be
    misplays: tuple[int, ...]  # will be misplayed because of this clue
    misread: tuple[int, ...]  # useful or focused, and now taken for something else
    bad_touches: tuple[int, ...]  # newly touched trash or duplicates that look useful
    maybe_mine: tuple[int, ...]  # newly touched, and perhaps twins of the giver's touched cards
    is_unclear: bool  # a player whom it asks for a card would not see that, or none can read it

    @property
    def is_true(self) -> bool:
        """Everyone reads it rightly, and every play that it asks for succeeds."""
        return not (self.misplays or self.misread or self.is_unclear)

    @property
    def has_value(self) -> bool:
        return bool(self.plays or self.kept or self.fixed)

    @property
    def is_sound(self) -> bool:
        return self.is_true and self.has_value and not self.bad_touches


def appraise(mind: Mind, clue: Move) -> Appraisal:
    """A clue that the seat of `mind`, being the one to move, might give."""
    return appraise_given(mind, mind.after_clue(clue))


def appraise_given(mind: Mind, after: Mind) -> Appraisal:
    """The clue that led from one mind of its giver to the next."""
    table, event, meaning = after.table, after.table.event, after.meaning
    assert event is not None and meaning is not None
    was, now = mind.outlook, after.outlook
    new = [order for order in event.touched if order not in mind.gotten]
    spare = _spare_cards(mind, [*new, *meaning.moved], meaning.focus)
    plays = (o for o in now.plays if o not in was.plays and not table.is_among(o, was.played))
    misled, is_unclear = _third_parties(mind, after)
    misplays = (o for o in now.misplays if o not in was.misplays and table.cards[o] is not None)
    known_trash, mine = after.trash(event.move.target), _own_candidates(mind)
    return Appraisal(
        clue=event.move,
        after=after,
        meaning=meaning,
        plays=tuple(order for order in plays if order not in spare),
        kept=tuple(o for o in (*new, *meaning.moved) if o not in spare and o not in mind.moved),
        fixed=tuple(order for order in was.misplays if order not in now.misplays),
        misplays=tuple(dict.fromkeys((*misled, *misplays))),
        misread=_misread(mind, after),
        bad_touches=tuple(order for order in new if order in spare and order not in known_trash),
        maybe_mine=tuple(o for o in new if o not in spare and table.is_among(o, mine)),
        is_unclear=is_unclear or meaning.sense is Sense.UNKNOWN,
    )


def _own_candidates(mind: Mind) -> IdentitySet:
    """The identities with a copy to spare that this seat's gotten cards may be."""
    members = 0
    for order in mind.gotten.intersection(mind.table.hands[mind.seat]):
        members |= mind.inferred[order]
    return members & ~mind.table.critical


def _spare_cards(mind: Mind, orders: list[int], focus: int | None) -> set[int]:
    """Those that are trash, or copies of a card that is gotten already or with them."""
    useful = mind.table.needed & ~mind.gotten_identities()
    spare = set()
    for order in sorted(orders, key=lambda order: order != focus):
        card = mind.table.cards[order]
        if card is not None:
            if not useful >> card & 1:
                spare.add(order)
            useful &= ~(1 << card)
    return spare


def _misread(mind: Mind, after: Mind) -> tuple[int, ...]:
    assert after.meaning is not None
    table, focus = after.table, after.meaning.focus

    def matters(order: int) -> bool:
        if order in after.links and table.is_among(order, after.outlook.played):
            return False  # a cover: it is not what its holder thinks, but it plays
        if order == focus:
            return True
        if not table.is_among(order, mind.inferred[order]):
            return False  # its holder was wrong about it already
        useful = table.needed & ~mind.gotten_identities()
        return order in after.links or table.is_among(order, useful)

    wrong = (o for o, belief in after.inferred.items() if table.is_among(o, ~belief))
    return tuple(order for order in wrong if order in after.gotten and matters(order))


def _third_parties(mind: Mind, after: Mind) -> tuple[list[int], bool]:
    """The cards that bystanders would wrongly play, and whether a link would go unplayed."""
    meaning, table = after.meaning, after.table
    assert meaning is not None
    promise = meaning.promise
    if meaning.sense is not (Sense.PLAY if promise else Sense.UNKNOWN):
        return [], False
    clue = Clue(mind, table)
    if table.is_among(clue.focus, table.playable):
        return [], False
    meant = promise.meant if promise else None
    asked = [link for link in (meant.links if meant else ()) if link.via is not Via.PROMISED]
    misled, is_unclear = [], meant is None
    for seat in table.seats_after(clue.giver):
        if seat == clue.receiver:
            continue
        reading = true_reading(clue, seat, promise)
        own = [link for link in (reading.links if reading else ()) if link.seat == seat]
        wanted = [link.order for link in asked if link.seat == seat]
        misled += [
            link.order
            for link in own
            if link.via is not Via.PROMISED
            and link.order not in wanted
            and table.cards[link.order] not in (link.identity, None)
        ]
        is_unclear |= bool(wanted) and not own
    return misled, is_unclear
