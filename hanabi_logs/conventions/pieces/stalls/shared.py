"""What the stalls have in common."""

from enum import IntEnum, auto

from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.touches import sees_play_clue, sees_save_clue


class StallRank(IntEnum):
    """The rows of the H-Group's stall table. A play clue or a save comes before them all."""

    FIVE = auto()
    TEMPO = auto()
    FILL_IN = auto()  # and the saves that only a locked player, or one with 8 clues, may give
    BURN = auto()  # it tells nothing new


def had_better_than_five(clue: Clue) -> bool:
    """Whether the giver of a 5 off the chop had a play, a better clue or a closer 5 instead."""
    has_play = bool(clue.before.plays(clue.giver))
    return has_play or had_better_clue(clue, StallRank.FIVE) or skips_closer_five(clue)


def had_better_clue(clue: Clue, rank: StallRank) -> bool:
    """Whether the viewer sees a clue that the stall table puts before a stall of this rank."""
    before, seats, is_five = clue.before, clue.others(), rank is StallRank.FIVE
    sight = before.sight
    # A 5 stall may leave a card in the finesse position, for a teammate to finesse.
    if sees_play_clue(before, clue.giver, seats, skip_finesse_position=is_five):
        return True
    # From level 19 on, a 5 stall that leaves a 2 unsaved says where the other copy is.
    leaves_twos = is_five and "five_stall_elimination" in before.rules
    savable = sight.critical | (0 if leaves_twos else sight.stack_order.twos)
    if sees_save_clue(before, [s for s in seats if before.chop(s) not in clue.touched], savable):
        return True
    if is_five or before.rules.is_guess:
        return False
    cards = [order for seat in seats for order in sight.hands[seat]]
    fives = sight.stack_order.fives & sight.needed & sight.kinds.own_number
    if any(
        sight.is_among(o, fives) and o not in before.gotten and o not in clue.touched for o in cards
    ):
        return True
    clued = [order for order in cards if order in sight.touched]
    if rank > StallRank.TEMPO and any(_needs_tempo(clue, order) for order in clued):
        return True
    return rank is StallRank.BURN and any(_can_be_filled_in(clue, order) for order in clued)


def _needs_tempo(clue: Clue, order: Order) -> bool:
    before = clue.before
    is_waiting = (
        before.sight.is_among(order, before.sight.playable) and order not in before.outlook.plays
    )
    return is_waiting and _can_be_filled_in(clue, order)


def _can_be_filled_in(clue: Clue, order: Order) -> bool:
    """Whether some clue would tell more about this card, and touch no new one."""
    sight = clue.before.sight
    untouched = [o for o in sight.hands[sight.holders[order]] if o not in sight.touched]
    return any(
        sight.is_among(order, touch)
        and not within(sight.clue_sets[order], touch)
        and not any(sight.is_among(other, touch) for other in untouched)
        for touch in (*sight.variant.color_touch.values(), *sight.variant.rank_touch.values())
    )


def skips_closer_five(clue: Clue) -> bool:
    """Whether the viewer sees another 5 closer to a chop, and the team plays that rule."""
    before, fives = clue.before, clue.sight.stack_order.fives
    if before.rules.is_guess or "closest_five_stall" not in before.rules:
        return False
    distance = len(clue.untouched_before(clue.new[0]))
    for seat in clue.others(clue.receiver):
        from_chop = [o for o in reversed(before.finesse_positions(seat)) if o not in before.moved]
        if any(clue.sight.is_among(order, fives) for order in from_chop[:distance]):
            return True
    return False
