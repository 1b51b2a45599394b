"""What the stalls have in common."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.rules import set_of


def had_better_than_five(clue: Clue) -> bool:
    """Whether the giver of a 5 off the chop had a play, a play clue or a closer 5 instead."""
    return bool(clue.before.plays(clue.giver)) or had_clue_to_give(clue) or skips_closer_five(clue)


def had_clue_to_give(clue: Clue) -> bool:
    """Whether the viewer sees a playable card, off the finesse position, with a clean clue."""
    before = clue.before
    sight, useful = before.sight, before.sight.needed & ~before.gotten_identities()
    touches = (*sight.variant.color_touch.values(), *sight.variant.rank_touch.values())
    for seat in clue.others():
        cards = [(o, clue.seen(o)) for o in before.finesse_positions(seat) if o not in before.moved]
        for touch in touches:
            new = [(order, card) for order, card in cards if card is not None and touch >> card & 1]
            if not new:
                continue
            order, card = new[-1] if new[-1][0] == before.chop(seat) else new[0]
            is_clean = (set_of(card for _, card in new) & useful).bit_count() == len(new)
            is_mine = before.vague_cards(clue.giver) >> card & 1
            if is_clean and sight.playable >> card & 1 and order != cards[0][0] and not is_mine:
                return True
    return False


def skips_closer_five(clue: Clue) -> bool:
    """Whether the team holds to this rule, and the viewer sees that the clue breaks it."""
    before, fives = clue.before, clue.sight.stack_order.fives
    if before.rules.is_guess or "closest_five_stall" not in before.rules:
        return False
    distance = len(clue.untouched_before(clue.new[0]))
    for seat in clue.others(clue.receiver):
        from_chop = [o for o in reversed(before.finesse_positions(seat)) if o not in before.moved]
        if any(clue.sight.is_among(order, fives) for order in from_chop[:distance]):
            return True
    return False
