"""Where clues are scarce, a save for a player with something to do is a play clue."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.variants.saves import barring, is_loaded
from hanabi_logs.rules import Twist, Variant

# Cards gotten for each clue, from which on the H-Group calls a variant hard.
_HARD_EFFICIENCY = 1.33
# The table at which a variant is hardest, as the fewest discards are left.
_PLAYERS, _HAND_SIZE, _TOKENS = 5, 4, 8


class HardVariant(Convention):
    name, title = "hard_variant", "loaded play clue"
    level, page, section = 9, "variant-specific", "the-loaded-play-clue-in-hard-variants-lpc"

    def applies_to(self, variant: Variant) -> bool:
        return _efficiency_needed(variant, _PLAYERS, _HAND_SIZE, _TOKENS) >= _HARD_EFFICIENCY

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        before = clue.before
        is_save = interpretation.purpose is Purpose.SAVE and clue.rank != 5
        if not is_save or before.is_early_game or clue.may_be_stall or not is_hard(before):
            return interpretation
        everything = clue.sight.variant.all_identities
        return barring(everything, interpretation) if is_loaded(clue) else interpretation


def is_hard(mind: Mind) -> bool:
    """Whether the team plays as in a hard variant, where nobody avoids a double discard either."""
    if HardVariant.name not in mind.rules:
        return False
    rules, players = mind.sight.view.rules, len(mind.sight.hands)
    table = (players, rules.hand_size(players), rules.clue_tokens)
    return _efficiency_needed(mind.sight.variant, *table) >= _HARD_EFFICIENCY


def _efficiency_needed(variant: Variant, players: int, hand_size: int, tokens: int) -> float:
    """The cards of a perfect game, over the most clues that it can use."""
    cards = len(variant.faces)
    discards = len(variant.deck) - players * (hand_size - 1) - cards
    # The last stack or two are finished too late for their clues to be of use.
    refunds = discards + len(variant.suits) - (2 if players >= _PLAYERS else 1)
    if variant.has_twist(Twist.CLUE_STARVED):
        refunds //= 2
    return cards / max(1, tokens + refunds)
