"""How many cards each clue must get in a variant, and whether that makes it hard."""

from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import Twist, Variant

# The H-Group calls a variant hard if each clue must get at least this many cards.
_HARD_EFFICIENCY = 1.33
# The table at which a variant is hardest, as the fewest discards are left.
_PLAYERS, _HAND_SIZE, _TOKENS = 5, 4, 8


def can_be_hard(variant: Variant) -> bool:
    """Whether the variant is hard at the table where it is hardest."""
    return _efficiency_needed(variant, _PLAYERS, _HAND_SIZE, _TOKENS) >= _HARD_EFFICIENCY


def is_hard(mind: Mind) -> bool:
    """Whether the team plays as in a hard variant, where nobody avoids a double discard either."""
    if "hard_variant" not in mind.rules:
        return False
    rules, players = mind.sight.view.rules, len(mind.sight.hands)
    table = (players, rules.hand_size(players), rules.clue_tokens)
    return _efficiency_needed(mind.sight.variant, *table) >= _HARD_EFFICIENCY


def _efficiency_needed(variant: Variant, players: int, hand_size: int, tokens: int) -> float:
    """The number of cards in a perfect game, divided by the most clues that it can use."""
    cards = len(variant.faces)
    discards = len(variant.deck) - players * (hand_size - 1) - cards
    # The last stack or two are finished too late for their clues to be of use.
    refunds = discards + len(variant.suits) - (2 if players >= _PLAYERS else 1)
    if variant.has_twist(Twist.CLUE_STARVED):
        refunds //= 2
    return cards / max(1, tokens + refunds)
