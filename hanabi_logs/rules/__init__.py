"""Cards, variants, house rules, seeded decks and the `Game` record. No I/O, nothing compiled."""

from hanabi_logs.rules.cards import START, Identity, IdentitySet, identities_in, identity_of, set_of
from hanabi_logs.rules.errors import (
    HanabiLogsError,
    IllegalMoveError,
    MalformedLogError,
    UnsupportedVariantError,
)
from hanabi_logs.rules.game import MAX_MOVES, STOCK_NAMES, Clock, Game, Stop, fill_deck
from hanabi_logs.rules.moves import Move, MoveKind, pack_moves, unpack_moves
from hanabi_logs.rules.options import End, Rules
from hanabi_logs.rules.seeds import seeded_deck
from hanabi_logs.rules.suits import Suit, Trait
from hanabi_logs.rules.variant import Twist, Variant
from hanabi_logs.rules.variant_names import (
    NO_VARIANT,
    has_old_rules,
    parse_variant,
    plain_variant_name,
)
from hanabi_logs.rules.verdicts import Verdict

__all__ = [
    "MAX_MOVES",
    "NO_VARIANT",
    "START",
    "STOCK_NAMES",
    "Clock",
    "End",
    "Game",
    "HanabiLogsError",
    "Identity",
    "IdentitySet",
    "IllegalMoveError",
    "MalformedLogError",
    "Move",
    "MoveKind",
    "Rules",
    "Stop",
    "Suit",
    "Trait",
    "Twist",
    "UnsupportedVariantError",
    "Variant",
    "Verdict",
    "fill_deck",
    "has_old_rules",
    "identities_in",
    "identity_of",
    "pack_moves",
    "parse_variant",
    "plain_variant_name",
    "seeded_deck",
    "set_of",
    "unpack_moves",
]
