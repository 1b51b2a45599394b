"""The games that the conventions can read."""

from enum import Enum, auto

from hanabi_logs.engine import Replay
from hanabi_logs.rules import Trait, Twist, Variant
from hanabi_logs.rules.cards import RANKS_PER_SUIT


class Obstacle(Enum):
    """Why conventions cannot be applied to a game."""

    OPEN_STACKS = auto()  # a stack can be built in several orders
    SHORT_STACKS = auto()
    SWAPPED_MOVES = auto()  # some cards are played by discarding them
    HIDDEN_OUTCOMES = auto()  # players are not told what a clue was, or whether a play worked
    LIMITED_CLUES = auto()  # a giver cannot choose between a colour and a number
    ODD_NUMBERS = auto()  # a number does not name one rank
    CARD_CYCLING = auto()
    SPEEDRUN = auto()
    UNKNOWN_CARDS = auto()


def obstacle(replay: Replay) -> Obstacle | None:
    game = replay.game
    if reason := variant_obstacle(game.variant):
        return reason
    if game.rules.card_cycle:
        return Obstacle.CARD_CYCLING
    if game.rules.speedrun:
        return Obstacle.SPEEDRUN
    # A recorder never sees their own last hand, and often skips the others' last draws.
    unknown = [order for hand in replay.final.hands for order in hand if order in game.unknown]
    most = game.rules.hand_size(len(game.players)) + len(game.players)
    return Obstacle.UNKNOWN_CARDS if len(unknown) > most else None


def variant_obstacle(variant: Variant) -> Obstacle | None:
    """The first thing that conventions take for granted, and that this variant takes away."""
    if any(len(routes) > 1 for routes in variant.routes):
        return Obstacle.OPEN_STACKS
    if variant.stack_size < RANKS_PER_SUIT:
        return Obstacle.SHORT_STACKS
    if variant.has_suit_with(Trait.INVERTED):
        return Obstacle.SWAPPED_MOVES
    if variant.has_twist(Twist.COW_AND_PIG, Twist.DUCK, Twist.THROW_IT_IN_A_HOLE):
        return Obstacle.HIDDEN_OUTCOMES
    has_both_kinds = variant.clue_colors and variant.clue_ranks
    is_blind = variant.color_blind or variant.number_blind
    if is_blind or not has_both_kinds or variant.has_twist(Twist.ALTERNATING_CLUES):
        return Obstacle.LIMITED_CLUES
    return None if _numbers_name_ranks(variant) else Obstacle.ODD_NUMBERS


def _numbers_name_ranks(variant: Variant) -> bool:
    """Whether 2, 3 and 4 can be clued, and none of them touches another of the three.

    Special suits do not count, since they have conventions of their own.
    """
    special = Trait.EVERY_RANK | Trait.NO_RANK
    middle = range(2, RANKS_PER_SUIT)
    return set(middle) <= variant.rank_touch.keys() and all(
        (number == rank) == bool(variant.rank_touch[number] >> card & 1)
        for card, (suit, rank) in variant.faces.items()
        if rank in middle and not variant.suits[suit].traits & special
        for number in middle
    )
