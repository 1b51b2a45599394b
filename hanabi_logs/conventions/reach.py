"""The games that the conventions can read."""

from hanabi_logs.engine import Replay
from hanabi_logs.rules import Trait, Variant

_READABLE_SUITS = (
    Trait.NONE,
    Trait.ONE_COPY,  # Black
    Trait.EVERY_COLOR,  # Rainbow
    Trait.NO_COLOR | Trait.REVERSED | Trait.POWDER,
)


def obstacle(replay: Replay) -> str | None:
    """Why conventions cannot be applied to a game, as a clause; None if they can."""
    game = replay.game
    if not _is_readable(game.variant):
        return f"they do not cover the variant {game.variant.name}"
    if game.rules.card_cycle:
        return "card cycling changes which card is the chop"
    if game.rules.speedrun:
        return "speedruns are played by other conventions"
    # The last cards drawn in a typed game often stay unknown, and matter little.
    held = [order for hand in replay.final.hands for order in hand if order in game.unknown]
    if any(order in replay.final.touched for order in held) or len(held) > len(game.players):
        return "the log does not show some cards that the players saw"
    return None


def _is_readable(variant: Variant) -> bool:
    if variant.twists or variant.special_rank or variant.stack_size != 5:
        return False
    colors = [color for suit in variant.suits for color in suit.colors]
    return len(colors) == len(set(colors)) and all(
        suit.traits in _READABLE_SUITS and len(suit.colors) <= 1 for suit in variant.suits
    )
