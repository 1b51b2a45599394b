"""The immutable record of one game: who played, under which rules, the deck and the moves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from hanabi_logs.rules.cards import Identity
from hanabi_logs.rules.errors import MalformedLogError, UnsupportedVariantError
from hanabi_logs.rules.moves import MOVE_BYTES, Move, unpack_moves
from hanabi_logs.rules.options import (
    MAX_CLUE_TOKENS,
    MAX_HAND_SIZE,
    MAX_LIVES,
    MAX_PLAYERS,
    MIN_PLAYERS,
    End,
    Rules,
)
from hanabi_logs.rules.variant import Variant
from hanabi_logs.rules.variant_names import parse_variant, with_suit_names

MAX_MOVES = 5_000
UNSEEN = 255  # in `Game.known_deck`; as a signed byte it is the engine's NONE
STOCK_NAMES = ("Alice", "Bob", "Cathy", "Donald", "Emily", "Frank")
_NOT_HASHED = ("variant", "old_rules")  # as options, in a game's id


class Stop(NamedTuple):
    """The players, or a clock, stopped the game. `seat` is whoever did it, if known."""

    end: End
    seat: int | None = None


class Clock(NamedTuple):
    """A timed game's allowance for each player, and what each turn adds to it."""

    base_seconds: int
    per_turn_seconds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """One game as its log tells it. The deck is checked here, the moves by the engine.

    `deck` holds one identity per byte, top card first; a card's index is its *order*. The orders
    in `unknown` were never seen: they hold fillers that let the game replay, and are no facts.
    """

    players: tuple[str, ...]
    rules: Rules
    deck: bytes
    packed_moves: bytes = b""  # see `pack_moves`
    unknown: frozenset[int] = frozenset()
    stop: Stop | None = None
    source: str = ""  # the file or archive member
    source_id: str | None = None  # the log's own id
    server: str | None = None  # the address that it was downloaded from, under that id
    seed: str | None = None
    clock: Clock | None = None
    played_at: datetime | None = None
    notes: tuple[tuple[str, ...], ...] = ()  # [seat][order], ragged
    reasoning: tuple[str, ...] = ()  # what the mover said of turn n is at n - 1; it may stop short
    suit_names: tuple[str, ...] = ()  # the source's names for the suits; they change no rule
    warnings: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_table(self.rules, len(self.players))
        variant = self.variant
        if sorted(self.deck) != _sorted_deck(variant.deck):
            raise MalformedLogError(_deck_fault(variant, self.deck))
        if self.turns > MAX_MOVES:
            raise MalformedLogError(f"{self.turns:,} moves is past the limit of {MAX_MOVES:,}")

    @property
    def variant(self) -> Variant:
        if self.suit_names:
            return with_suit_names(self.rules.variant, self.suit_names, self.rules.old_rules)
        return self.rules.parsed_variant

    @property
    def moves(self) -> tuple[Move, ...]:
        """Turn n is `moves[n - 1]`. A stop is not a move."""
        return unpack_moves(self.packed_moves)

    @property
    def turns(self) -> int:
        return len(self.packed_moves) // MOVE_BYTES

    @property
    def cards(self) -> tuple[Identity | None, ...]:
        """The deck by order, with None for each card that nobody saw."""
        return tuple(None if i in self.unknown else card for i, card in enumerate(self.deck))

    @property
    def known_deck(self) -> bytes:
        """The deck by order, with `UNSEEN` for each card that nobody saw."""
        if not self.unknown:
            return self.deck
        return bytes(UNSEEN if card is None else card for card in self.cards)

    @property
    def game_id(self) -> str:
        """A hash of the players, rules, known cards, moves and the log's own id."""
        names = "\0".join((self.source_id or "", *self.players)).encode(errors="replace")
        return _digest(names, _rules_key(self.rules), self.known_deck, self.packed_moves)

    @property
    def play_id(self) -> str:
        """Shared by games with the same variant, cards and moves, whatever the names or options."""
        return play_id_of(self.deal_id, self.packed_moves)

    @property
    def deal_id(self) -> str:
        """Shared by games that deal the same cards to as many players."""
        table = f"{self.variant.name}/{len(self.players)}/{self.rules.extra_cards}"
        return _digest(table.encode(), self.known_deck)


def play_id_of(deal_id: str, packed_moves: bytes) -> str:
    return _digest(deal_id.encode(), packed_moves)


@lru_cache(maxsize=1024)
def check_table(rules: Rules, num_players: int) -> None:
    """Raise unless this many players can sit down to these rules."""
    if not MIN_PLAYERS <= num_players <= MAX_PLAYERS:
        raise MalformedLogError(
            f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, and this one has {num_players}"
        )
    if not 0 <= rules.starting_player < num_players:
        raise MalformedLogError(
            f"the starting player, seat {rules.starting_player}, does not exist"
        )
    largest_hand = min(MAX_HAND_SIZE, len(rules.parsed_variant.deck) // num_players)
    for what, value, most in (
        ("hand size", rules.hand_size(num_players), largest_hand),
        ("number of clue tokens", rules.clue_tokens, MAX_CLUE_TOKENS),
        ("number of lives", rules.lives, MAX_LIVES),
    ):
        if not 1 <= value <= most:
            raise UnsupportedVariantError(f"the {what} must be 1 to {most}, not {value}")


def fill_deck(variant: Variant, cards: Sequence[Identity | None]) -> tuple[bytes, frozenset[int]]:
    """A whole deck and its unknown orders, from one that has gaps or stops short.

    Fillers go in by suit and rank, so a gap must not be a card that a clue has spoken of.
    """
    known = [card for card in cards if card is not None]
    if len(cards) > len(variant.deck) or Counter(known) - Counter(variant.deck):
        raise MalformedLogError(_deck_fault(variant, known))
    padded = [*cards, *[None] * (len(variant.deck) - len(cards))]
    spare = (Counter(variant.deck) - Counter(known)).elements()
    deck = bytes(next(spare) if card is None else card for card in padded)
    return deck, frozenset(order for order, card in enumerate(padded) if card is None)


@lru_cache(maxsize=256)
def _sorted_deck(deck: bytes) -> list[Identity]:
    return sorted(deck)


def _deck_fault(variant: Variant, deck: Sequence[Identity]) -> str:
    for card, count in Counter(deck).items():
        if card not in variant.copies:
            return f"the deck holds a card that {variant.name} does not have"
        if count > variant.copies[card]:
            return (
                f"the deck holds {count} copies of the {variant.card_name(card)}, "
                f"and {variant.name} has {variant.copies[card]}"
            )
    return f"the deck does not hold the {len(variant.deck)} cards of {variant.name}"


@lru_cache(maxsize=1024)
def _rules_key(rules: Rules) -> bytes:
    """Defaults are left out, so that a new option does not change the ids of stored games.

    So is `old_rules`: a log seldom states it, and a game has one id however that is settled.
    """
    changed = sorted(
        f"{field.name}={int(getattr(rules, field.name))}"
        for field in fields(rules)
        if field.name not in _NOT_HASHED and getattr(rules, field.name) != field.default
    )
    return ";".join([parse_variant(rules.variant).name, *changed]).encode()


def _digest(*parts: bytes) -> str:
    framed = b"".join([len(part).to_bytes(4) + part for part in parts])
    return blake2b(framed, digest_size=10).hexdigest()
