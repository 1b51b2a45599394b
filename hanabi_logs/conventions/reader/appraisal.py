"""What a clue would do, found by working out how each teammate would respond."""

from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.interpretation import (
    Interpretation,
    Message,
    Precedence,
    Purpose,
    Via,
)
from hanabi_logs.conventions.model.mind import Mind, settled_belief
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.conventions.reader.interpreting import read_clue
from hanabi_logs.conventions.reader.settling import settled
from hanabi_logs.conventions.reader.stepping import after_clue
from hanabi_logs.rules import IdentitySet, Move

_COMMON_LEVEL = 5


class Appraisal(NamedTuple):
    clue: Move
    after: Mind  # the giver's beliefs once the clue is given
    focus: Order | None = None  # None if it touches nothing
    meant: Interpretation | None = None  # None if it has no true interpretation
    plays: tuple[Order, ...] = ()  # will now be played, and would not have been
    kept: tuple[Order, ...] = ()  # useful, and newly touched or moved
    fixed: tuple[Order, ...] = ()  # would have been misplayed, and now will not be
    misplays: tuple[Order, ...] = ()  # will be misplayed because of this clue
    misread: tuple[Order, ...] = ()  # useful or focused, and now taken for something else
    bad_touches: tuple[Order, ...] = ()  # newly touched trash or duplicates that look useful
    maybe_mine: tuple[Order, ...] = ()  # newly touched, and perhaps twins of the giver's cards
    is_unclear: bool = False  # it has no meaning, or a player would miss what it asks of them

    @property
    def purpose(self) -> Purpose:
        if self.focus is None:
            return Purpose.STALL
        return self.meant.purpose if self.meant else Purpose.UNKNOWN

    @property
    def receiver(self) -> Seat:
        return Seat(self.clue.target)

    @property
    def moved(self) -> tuple[Order, ...]:
        return self.meant.moved if self.meant else ()

    @property
    def is_true(self) -> bool:
        """Whether everyone reads it rightly, and every play that it asks for succeeds."""
        return not (self.misplays or self.misread or self.is_unclear)

    @property
    def has_value(self) -> bool:
        return bool(self.plays or self.kept or self.fixed)

    @property
    def is_sound(self) -> bool:
        return self.is_true and self.has_value and not self.bad_touches


def team_would_know(profile: Profile, clue: Appraisal) -> bool:
    """Whether to suggest a clue. A team that names no level is given none above level 5."""
    level = PIECES[clue.meant.convention].level if clue.meant else None
    return not profile.is_guess or (level or 0) <= _COMMON_LEVEL


def appraise(profile: Profile, mind: Mind, clue: Move) -> Appraisal:
    """What a clue would do, if the seat of `mind` gave it now."""
    if clue not in mind.appraisals:
        profile = profile.in_variant(mind.sight.variant)
        mind.appraisals[clue] = appraise_given(profile, mind, after_clue(profile, mind, clue))
    appraisal: Appraisal = mind.appraisals[clue]
    return appraisal


def appraise_given(profile: Profile, mind: Mind, after: Mind) -> Appraisal:
    """What a clue did, from its giver's minds before and after it."""
    sight, message = after.sight, after.heard
    assert sight.last is not None
    if message is None:
        return Appraisal(sight.last.move, after)
    was, now, meant = mind.outlook, after.outlook, message.meant
    new = [o for o in sight.last.touched if o in sight.touched and o not in mind.gotten]
    moved = meant.moved if meant else ()
    spare = _spare_cards(mind, [*new, *moved], message.focus)
    plays = (o for o in now.plays if o not in was.plays and not sight.is_among(o, was.played))
    misled, is_unclear = _bystanders(profile, after, message)
    misplays = (o for o in now.misplays if o not in was.misplays and sight.cards[o] is not None)
    shown_spare = {*after.trash(Seat(sight.last.move.target)), *_shown_spare(after, meant)}
    shown_spare.update(meant.excused if meant else ())
    mine = _own_candidates(mind)
    return Appraisal(
        clue=sight.last.move,
        after=after,
        focus=message.focus,
        meant=meant,
        plays=tuple(order for order in plays if order not in spare),
        kept=tuple(o for o in (*new, *moved) if o not in spare and o not in mind.moved),
        fixed=tuple(order for order in was.misplays if order not in now.misplays),
        misplays=tuple(o for o in dict.fromkeys((*misled, *misplays)) if o not in shown_spare),
        misread=tuple(o for o in _misread(mind, after, message) if o not in shown_spare),
        bad_touches=tuple(order for order in new if order in spare and order not in shown_spare),
        maybe_mine=tuple(o for o in new if o not in spare and sight.is_among(o, mine)),
        is_unclear=is_unclear or meant is None,
    )


def _shown_spare(after: Mind, meant: Interpretation | None) -> list[Order]:
    """The cards that their holder will know to be trash, once the blind play is made."""
    if meant is None or meant.purpose is not Purpose.BLUFF:
        return []
    notes = [*meant.notes, *([(meant.focus, meant.identities)] if meant.focus is not None else [])]
    return [order for order, members in notes if not members & after.sight.needed]


def _own_candidates(mind: Mind) -> IdentitySet:
    """What this seat's gotten cards could be, leaving out last copies."""
    members = 0
    for order in mind.gotten.intersection(mind.sight.hands[mind.seat]):
        members |= mind.inferred[order]
    return members & ~mind.sight.critical


def _spare_cards(mind: Mind, orders: list[Order], focus: Order | None) -> set[Order]:
    """Which of these cards are trash, or copies of a gotten card or of one another."""
    useful = mind.sight.needed & ~mind.gotten_identities()
    spare = set()
    for order in sorted(orders, key=lambda order: order != focus):
        card = mind.sight.cards[order]
        if card is not None:
            if not useful >> card & 1:
                spare.add(order)
            useful &= ~(1 << card)
    return spare


def _misread(mind: Mind, after: Mind, message: Message) -> list[Order]:
    sight, focus, receiver = after.sight, message.focus, message.receiver
    assert focus is not None and receiver is not None
    useful = sight.needed & ~mind.gotten_identities()

    def matters(order: Order) -> bool:
        if order in after.asked and sight.is_among(order, after.outlook.played):
            return False  # it is not what its holder thinks, but it plays
        if order == focus:
            # A pink card may be clued by a wrong number, and a rainbow 1 by a wrong colour.
            is_fair_lie = sight.is_among(order, sight.kinds.other_number | sight.kinds.special_rank)
            plays_now = sight.is_among(order, sight.playable) and order in after.plays(receiver)
            return not (is_fair_lie and plays_now)
        if not sight.is_among(order, mind.inferred[order]):
            return False  # its holder was wrong about it already
        return order in after.asked or sight.is_among(order, useful)

    beliefs = after.inferred | {focus: settled_belief(after, message)}
    wrong = (order for order, belief in beliefs.items() if sight.is_among(order, ~belief))
    return [order for order in wrong if order in after.gotten and matters(order)]


def _bystanders(profile: Profile, after: Mind, message: Message) -> tuple[list[Order], bool]:
    """The cards that bystanders would wrongly play, and whether a connection would go unplayed."""
    sight, meant, before = after.sight, message.meant, after.previous
    assert before is not None
    if meant and not meant.asked and meant.purpose is not Purpose.STALL:
        is_doubtful = meant.purpose is Purpose.SAVE and meant.precedence is Precedence.FALLBACK
        if not is_doubtful:
            return [], False
    plain = settled(
        profile,
        Mind(
            rules=profile, sight=sight, messages=before.messages, memory=before.memory, inferred={}
        ),
    )
    misled, is_unclear = [], False
    for seat in sight.seats_after(message.sender):
        if seat == message.receiver:
            continue
        clue = Clue(profile, before, plain, seat, sight, after.evidence, message.believed)
        theirs = message.holding(read_clue(profile, clue), ()).meant
        own = [link for link in theirs.asked if link.seat == seat] if theirs else []
        wanted = [link for link in meant.asked if link.seat == seat] if meant else []
        if wanted and wanted[0].via is Via.SIGNAL:
            own = own[:1]  # its outcome tells them to stop
        misled += [
            link.order
            for link in own
            if all(link.order != other.order for other in wanted)
            and sight.is_among(link.order, ~link.identities)
        ]
        is_unclear |= bool(wanted) and not own
    return misled, is_unclear
