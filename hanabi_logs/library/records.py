"""A `Game` as columns of the `games` table, and back, with nothing lost."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any

import numpy as np

from hanabi_logs.library.columns import ints, lists
from hanabi_logs.rules import Clock, End, Game, Rules, Stop, has_old_rules
from hanabi_logs.rules.game import UNSEEN, play_id_of


def record_columns(games: Sequence[Game]) -> dict[str, Any]:
    """The columns that come from the log alone."""
    decks = [game.known_deck for game in games]
    variants = [game.variant for game in games]
    deal_ids = [game.deal_id for game in games]
    moves = [game.packed_moves for game in games]
    cards = np.frombuffer(b"".join(decks), np.uint8)
    return {
        "source": [game.source for game in games],
        "source_id": [game.source_id for game in games],
        "variant": [variant.name for variant in variants],
        "players": [game.players for game in games],
        "num_players": [len(game.players) for game in games],
        "turns": [game.turns for game in games],
        "perfect_score": [variant.perfect_score for variant in variants],
        "played_at": [game.played_at for game in games],
        "deal_id": deal_ids,
        "play_id": list(map(play_id_of, deal_ids, moves)),
        "seed": [game.seed for game in games],
        "options": [_options(game.rules, game.clock, game.server) for game in games],
        "suit_names": [game.suit_names for game in games],
        "deck": lists(ints(cards, where=cards != UNSEEN), [len(deck) for deck in decks]),
        "fillers": [_fillers(game) if game.unknown else () for game in games],
        "moves": moves,
        "stop": [game.stop and game.stop.end.word for game in games],
        "stop_seat": [game.stop and game.stop.seat for game in games],
        "notes": [game.notes for game in games],
        "reasoning": [game.reasoning or None for game in games],
        "warnings": [game.warnings for game in games],
    }


def _fillers(game: Game) -> list[int]:
    return [game.deck[order] for order in sorted(game.unknown)]


def game_from(row: Mapping[str, Any]) -> Game:
    """The game that a row of `games` records."""
    fillers = iter(row["fillers"])
    rules, clock, server = _from_options(row["variant"], row["options"])
    return Game(
        players=tuple(row["players"]),
        rules=rules,
        deck=bytes(next(fillers) if card is None else card for card in row["deck"]),
        packed_moves=row["moves"],
        unknown=frozenset(order for order, card in enumerate(row["deck"]) if card is None),
        stop=row["stop"] and Stop(End[row["stop"].upper()], row["stop_seat"]),
        source=row["source"],
        source_id=row["source_id"],
        server=server,
        seed=row["seed"],
        clock=clock,
        played_at=row["played_at"],
        notes=tuple(map(tuple, row["notes"])),
        reasoning=tuple(row.get("reasoning") or ()),  # files of formats 1 and 2 lack the column
        suit_names=tuple(row["suit_names"]),
        warnings=tuple(row["warnings"]),
    )


@lru_cache(maxsize=1024)
def _options(rules: Rules, clock: Clock | None, server: str | None) -> str:
    """Defaults are left out, so that a new option needs no new format."""
    usual = asdict(_usual_rules(rules.variant))
    options = {name: value for name, value in asdict(rules).items() if value != usual[name]}
    if clock:
        options["clock"] = clock._asdict()
    if server:
        options["server"] = server
    return json.dumps(options)


@lru_cache(maxsize=1024)
def _from_options(variant: str, text: str) -> tuple[Rules, Clock | None, str | None]:
    options = json.loads(text)
    clock, server = options.pop("clock", None), options.pop("server", None)
    return replace(_usual_rules(variant), **options), clock and Clock(**clock), server


def _usual_rules(variant: str) -> Rules:
    """A row that does not say was stored before its variant changed, so it keeps the old rules."""
    return Rules(variant=variant, old_rules=has_old_rules(variant))
