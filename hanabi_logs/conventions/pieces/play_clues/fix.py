"""A clue that corrects a wrong belief about a card asks for nothing else."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.cards import Order, sole
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose


class Fix(Convention):
    name, title = "fix", "fix clue"
    level, section = 3, "the-fix-clue"
    expects = (Duty.STOP_MISPLAYS,)
    also_in = ("bga",)

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        fix = Interpretation(Purpose.FIX, self.name, precedence=Precedence.OVERRIDING)
        if exposed := tuple(order for order in clue.touched if _is_shown_wrong(clue, order)):
            precedence = (
                Precedence.FALLBACK if _is_mainly_play_clue(clue, exposed) else fix.precedence
            )
            yield fix._replace(withdrawn=exposed, precedence=precedence)
            return
        sight, before = clue.sight, clue.before.sight
        if clue.may_be_stall or any(sight.possible[o] != before.possible[o] for o in clue.touched):
            return
        due = [order for order in clue.before.plays(clue.receiver) if order in clue.touched]
        is_about_it = clue.focus in due  # else it may be a tempo clue on another card
        if is_about_it and (unplayable := clue.candidates(due[0]) & ~sight.playable):
            yield fix._replace(withdrawn=(due[0],), notes=((due[0], unplayable),))


def _is_mainly_play_clue(clue: Clue, exposed: tuple[Order, ...]) -> bool:
    """Whether it may be a play clue on a new card, and shows no trash and stops no misplay."""
    sight, due = clue.sight, clue.before.plays(clue.receiver)
    if any(order in due or sight.possible[order] & ~sight.needed for order in exposed):
        return False
    return clue.focus in clue.new and clue.may_be_plain_play


def _is_shown_wrong(clue: Clue, order: Order) -> bool:
    """Whether the clue shows a gotten card to be trash, a duplicate, or not as promised.

    It mostly goes by what clues said, and not by deductions, so that all seats agree.
    """
    before, sight = clue.before, clue.sight
    was, possible = before.sight.possible[order], sight.possible[order]
    if order not in before.gotten or not was & sight.needed:
        return False
    if order not in before.sight.touched and possible & before.outlook.playable:
        return False  # it was not the blind play that we thought, but it may well be a play clue
    message = before.message_on(order)
    promised = before.inferred[order] if order in before.asked or message else was
    if not possible & promised & sight.needed:
        return bool(promised & sight.needed)
    if clue.new or possible == was:
        return False
    if not possible & before.inferred[order]:
        return order in before.plays(clue.receiver)
    twins = (o for o in clue.hand if o != order and o in before.gotten)
    return sole(possible) is not None and any(sight.possible[o] == possible for o in twins)
