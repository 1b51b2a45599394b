"""Where a game with bots starts: on a turn of a reviewed game, or at a new deal."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from hanabi_logs.conventions import Profile, load_profile
from hanabi_logs.conventions.profiles import NONE, TABLE
from hanabi_logs.engine import State
from hanabi_logs.library import Library
from hanabi_logs.review import Review, Settings
from hanabi_logs.review.from_a_seat import why_no_conventions
from hanabi_logs.review.valued_moves import profile_of
from hanabi_logs.rules import (
    NO_VARIANT,
    STOCK_NAMES,
    Game,
    HanabiLogsError,
    Rules,
    pack_moves,
    parse_variant,
    seeded_deck,
)
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.workflows.addresses import built_in_profile, number_in

START_NAMES = ("game", "turn", "seed", "players", "variant", "conventions", "seat")  # in an address


class Start(NamedTuple):
    game: Game  # with every card known, and the moves that stand
    seat: int  # the user's
    profile: Profile  # the bots play by it
    settings: Settings  # for the review at the end
    original: Review | None = None


def start_at(query: Mapping[str, str], library: Library) -> Start:
    """Raises `HanabiLogsError` if the address names no game that bots can play."""
    start = _in_game(query, library.review(query["game"])) if "game" in query else _new_deal(query)
    if why := why_no_conventions(State.deal(start.game)):
        raise HanabiLogsError(f"the bots play by conventions, and {why}")
    return start


def can_be_played_on(review: Review) -> bool:
    return why_no_conventions(review.replay.final) is None


def new_seed() -> str:
    return secrets.token_hex(4)


def _new_deal(query: Mapping[str, str]) -> Start:
    players = number_in(query, "players", MIN_PLAYERS, range(MIN_PLAYERS, MAX_PLAYERS + 1))
    variant = parse_variant(query.get("variant") or NO_VARIANT)
    name, seed = built_in_profile(query.get("conventions")), query.get("seed", "")
    game = Game(
        players=STOCK_NAMES[:players],
        rules=Rules(variant=variant.name),
        deck=seeded_deck(variant, seed),
    )
    seat = number_in(query, "seat", 0, range(players))
    return Start(game, seat, load_profile(name).in_variant(variant), Settings(conventions=name))


def _in_game(query: Mapping[str, str], review: Review) -> Start:
    """`turn` is the first that is played anew."""
    replay, played = review.replay, review.replay.game
    last = max(played.turns + replay.outcome.is_in_progress, 1)
    turn = number_in(query, "turn", 1, range(1, last + 1))
    state = replay.states[turn - 1]
    game = Game(
        players=played.players,
        rules=played.rules,
        suit_names=played.suit_names,
        deck=_with_unseen_shuffled(played, len(played.deck) - state.deck_size),
        packed_moves=pack_moves(played.moves[: turn - 1]),
    )
    seat = number_in(query, "seat", state.to_move, range(state.num_players))
    if review.judgement.conventions == NONE:
        profile = load_profile(TABLE).in_variant(game.variant)
        return Start(game, seat, profile, Settings(conventions=TABLE), review)
    settings = review.settings.pinned_to(review.judgement.conventions)
    standing = tuple(one for one in settings.corrections if one.turn < turn)
    return Start(game, seat, profile_of(review), replace(settings, corrections=standing), review)


def _with_unseen_shuffled(game: Game, top: int) -> bytes:
    """The fillers of undrawn cards that the log never shows lie in order, unlike any real deck."""
    orders = sorted(order for order in game.unknown if order >= top)
    cards = Random(game.game_id).sample([game.deck[order] for order in orders], len(orders))
    deck = bytearray(game.deck)
    for order, card in zip(orders, cards, strict=True):
        deck[order] = card
    return bytes(deck)
