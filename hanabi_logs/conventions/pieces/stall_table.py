"""A stall is a last resort: where its giver had a play clue to give, it means something else."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.closest_five_stall import skips_closer_five
from hanabi_logs.rules import set_of


class StallTable(Convention):
    name, title = "stall_table", "stall table"
    level, section = 9, "allowable-stall-clues-stall-table"

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if interpretation.purpose is not Purpose.STALL or clue.before.sight.is_endgame:
            return interpretation
        if not had_clue_to_give(clue) or is_loose_stall(clue):
            return interpretation
        return interpretation._replace(precedence=Precedence.FALLBACK)


def is_loose_stall(clue: Clue) -> bool:
    """Many teams stall on a 5 to stay in the early game, though they had another clue to give."""
    return clue.before.rules.is_guess and clue.before.is_early_game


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
