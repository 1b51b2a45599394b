"""Number clues that name a slot of pink cards."""

from hanabi_logs.conventions.model.cards import Order, within
from hanabi_logs.conventions.model.clue import Clue


def is_positional(clue: Clue) -> bool:
    if "pink_majority" not in clue.before.rules or not clue.rank or clue.rank > len(clue.hand):
        return False
    if clue.chop is None or clue.chop not in clue.touched:
        return True
    return not clue.rules.saves(clue) & clue.sight.possible[clue.chop]


def chosen_slot(clue: Clue) -> Order | None:
    if "pink_choice" not in clue.before.rules or clue.rank is None or clue.rank > len(clue.hand):
        return None
    sight, chosen = clue.sight, clue.hand[-clue.rank]
    is_retouch = all(order in clue.before.sight.touched for order in clue.touched)
    are_pink = all(within(sight.possible[o], sight.kinds.every_number) for o in clue.touched)
    return chosen if is_retouch and are_pink and chosen in clue.touched else None
