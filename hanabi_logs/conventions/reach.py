"""The games that the conventions can read."""

from enum import Enum, auto

from hanabi_logs.engine import Replay
from hanabi_logs.rules import Trait, Variant

_READABLE_SUITS = (
    Trait.NONE,
    Trait.ONE_COPY,  # Black
    Trait.EVERY_COLOR,  # Rainbow
    Trait.NO_COLOR | Trait.REVERSED | Trait.POWDER,
)


class Obstacle(Enum):
    """Why conventions cannot be applied to a game."""

    VARIANT = auto()
    CARD_CYCLING = auto()
    SPEEDRUN = auto()
    UNKNOWN_CARDS = auto()
    NO_FIT = auto()  # no family of conventions explains the moves


def obstacle(replay: Replay) -> Obstacle | None:
    game = replay.game
    if not _is_readable(game.variant):
        return Obstacle.VARIANT
    if game.rules.card_cycle:
        return Obstacle.CARD_CYCLING
    if game.rules.speedrun:
        return Obstacle.SPEEDRUN
    # The last cards drawn in a typed game often stay unknown, and matter little.
    held = [order for hand in replay.final.hands for order in hand if order in game.unknown]
    if any(order in replay.final.touched for order in held) or len(held) > len(game.players):
        return Obstacle.UNKNOWN_CARDS
    return None


def _is_readable(variant: Variant) -> bool:
    if variant.twists or variant.special_rank or variant.stack_size != 5:
        return False
    colors = [color for suit in variant.suits for color in suit.colors]
    return len(colors) == len(set(colors)) and all(
        suit.traits in _READABLE_SUITS and len(suit.colors) <= 1 for suit in variant.suits
    )
