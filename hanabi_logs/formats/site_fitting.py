"""A game as hanab.live can replay it today. The site has fewer rules and keys than we do."""

import re
from collections.abc import Collection
from dataclasses import fields, replace

from hanabi_logs.engine import Replay
from hanabi_logs.formats.site_schema import CHARACTERS_WARNING
from hanabi_logs.rules import (
    End,
    Game,
    HanabiLogsError,
    MalformedLogError,
    MoveKind,
    Rules,
    Stop,
    Trait,
    seeded_deck,
)

LINK_OPTIONS = ("extra_cards", "deck_plays", "empty_clues", "all_or_nothing")
JSON_OPTIONS = (*LINK_OPTIONS, "speedrun")

_MAX_ACTIONS = 512
_SEED = re.compile(r"(?!legacy-)[A-Za-z0-9-]{1,64}")
_STOPS = (End.TIMEOUT, End.TERMINATED, End.IDLE, End.VOTE)  # other endings follow from the moves


def fitted(game: Game, options: Collection[str], holder: str) -> Game:
    """The game with only these options, and with a seed and a stop that the site takes.

    Raises if the site would show other moves or another result. `holder` is the subject of such a
    message, as in "a link".
    """
    if game.unknown:
        raise MalformedLogError(
            f"{holder} needs the whole deck, and nobody saw {len(game.unknown)} of its cards"
        )
    if game.turns + bool(game.stop) > _MAX_ACTIONS:
        raise MalformedLogError(f"the site replays at most {_MAX_ACTIONS} moves")
    plain = replace(game, rules=_kept_rules(game.rules, options))
    if plain.rules != game.rules and _course(plain) != _course(game):
        needed = ", ".join(_dropped_options(game.rules, options))
        raise MalformedLogError(f"{holder} cannot hold the rules that this game needs ({needed})")
    if turn := _turn_of_forbidden_discard(game):
        raise MalformedLogError(
            "the site lets the deck's last card be discarded only with an inverted suit", turn=turn
        )
    return replace(plain, seed=game.seed if _holds_seed(game) else None, stop=_stop(game))


def common_losses(game: Game, options: Collection[str]) -> dict[str, object]:
    """What neither a link nor the site's JSON holds, each with whether this game has it."""
    return {
        "ids": game.source_id,
        "dates": game.played_at,
        "reasoning": game.reasoning,
        "seeds that do not deal the deck": game.seed and not _holds_seed(game),
        "options": _dropped_options(game.rules, options),
        "characters": CHARACTERS_WARNING in game.warnings,
        "the suits' names": game.suit_names,
        "the old rule that Synesthesia does not touch White or Gray": game.rules.old_rules,
    }


def _kept_rules(rules: Rules, options: Collection[str]) -> Rules:
    kept = {name: getattr(rules, name) for name in options}
    if abs(rules.extra_cards) > 1:
        del kept["extra_cards"]
    # Under today's Synesthesia every old clue is still legal, so the moves and result stand.
    if rules.parsed_variant.deck == Rules(variant=rules.variant).parsed_variant.deck:
        return Rules(variant=rules.variant, old_rules=rules.old_rules, **kept)
    raise MalformedLogError(f"on the site, {rules.variant} now has other cards")


def _dropped_options(rules: Rules, options: Collection[str]) -> list[str]:
    kept = _kept_rules(rules, options)
    names = (option.name for option in fields(Rules))
    return [name.replace("_", " ") for name in names if getattr(rules, name) != getattr(kept, name)]


def _holds_seed(game: Game) -> bool:
    seed = game.seed or ""
    return bool(_SEED.fullmatch(seed)) and seeded_deck(game.variant, seed) == game.deck


def _stop(game: Game) -> Stop | None:
    """The site wants a seat for each stop but a vote. Where none is known, it is the mover's."""
    stop = game.stop
    if stop is None or stop.end not in _STOPS:
        return None
    if stop.end is End.VOTE:
        return Stop(End.VOTE)
    return stop if stop.seat is not None else Stop(stop.end, game.turns % len(game.players))


def _turn_of_forbidden_discard(game: Game) -> int | None:
    if not game.rules.deck_plays or game.variant.has_suit_with(Trait.INVERTED):
        return None
    replay = Replay(game)
    for before, event in zip(replay.states, replay.events, strict=False):
        if event.move.kind == MoveKind.DISCARD and before.holder(event.move.target) is None:
            return event.turn
    return None


def _course(game: Game) -> object:
    """Who did what to which cards, and the result; None if the game does not replay."""
    try:
        replay = Replay(replace(game, stop=None))
    except HanabiLogsError:
        return None
    tokens = [(state.clue_tokens, state.hands) for state in replay.states]
    return replay.events, tokens, replay.outcome
