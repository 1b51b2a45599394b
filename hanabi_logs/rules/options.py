"""The rules that a game was played under, and the ways in which it can end."""

from dataclasses import dataclass
from enum import IntEnum

from hanabi_logs.rules.variant import Variant
from hanabi_logs.rules.variant_names import NO_VARIANT, parse_variant

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_HAND_SIZE = 8
MAX_CLUE_TOKENS = 50
MAX_LIVES = 50

STANDARD_HAND_SIZE = {2: 5, 3: 5, 4: 4, 5: 4, 6: 3}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A variant with its options and house rules. The defaults are hanab.live's."""

    variant: str = NO_VARIANT
    starting_player: int = 0
    extra_cards: int = 0  # added to the standard hand size; may be negative
    empty_clues: bool = False
    deck_plays: bool = False
    card_cycle: bool = False
    all_or_nothing: bool = False
    speedrun: bool = False
    clue_tokens: int = 8
    lives: int = 3
    discard_at_max_clues: bool = False
    keep_score_on_loss: bool = False  # a strike-out or a stop keeps the stacks, instead of 0
    # The variant as it was before November 2026, when Synesthesia did not touch White or Gray.
    # It matters only where `has_old_rules` says so.
    old_rules: bool = False

    @property
    def parsed_variant(self) -> Variant:
        return parse_variant(self.variant, self.old_rules)

    def hand_size(self, num_players: int) -> int:
        return STANDARD_HAND_SIZE[num_players] + self.extra_cards


class End(IntEnum):
    """Why a game ended, numbered as on hanab.live."""

    UNFINISHED = 0
    NORMAL = 1
    STRIKEOUT = 2
    TIMEOUT = 3
    TERMINATED = 4
    SPEEDRUN_FAIL = 5
    IDLE = 6
    CHARACTER_SOFTLOCK = 7
    ALL_OR_NOTHING_FAIL = 8
    ALL_OR_NOTHING_SOFTLOCK = 9
    VOTE = 10

    @property
    def word(self) -> str:
        """As the `end` column spells it."""
        return self.name.lower()
