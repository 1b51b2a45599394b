"""From a game to text that a person can read and correct."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import pairwise

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.words import clue_name
from hanabi_logs.formats.notation.cursor import check_length
from hanabi_logs.formats.notation.headers import RULE_WORDS
from hanabi_logs.formats.transcript import touches_of_unknown_hands
from hanabi_logs.rules import NO_VARIANT, End, Game, Rules, Stop

_PLAIN_WORD = re.compile(r"[^\W\d_]\w*")


def write_notation(game: Game) -> str:
    """The game as lines of text. Reading them back gives the same game."""
    states, names = Replay(game).states, notation_names(game.players)
    touches = touches_of_unknown_hands(game) if game.unknown else {}
    header = notation_header(game.players, game.rules, game.suit_names).splitlines()
    hands = [
        f"{name} holds {_cards(game, hand[::-1])}"
        for name, hand in zip(names, states[0].hands, strict=True)
    ]
    moves = [
        _move(before, after, names, touches.get(after.turn)) for before, after in pairwise(states)
    ]
    parts = ([*header, *_provenance(game)], hands, moves, [*_closing(game, states[-1], names)])
    return "\n\n".join("\n".join(map(check_length, lines)) for lines in parts if lines) + "\n"


def notation_names(players: Sequence[str]) -> list[str]:
    """How a line refers to each seat, whatever the names hold and even if two are the same."""
    if len(set(players)) < len(players):
        return [f"@{seat}" for seat in range(1, len(players) + 1)]
    return _words(players)


def notation_header(players: Sequence[str], rules: Rules, suit_names: Sequence[str] = ()) -> str:
    """The lines that set this table up, each with its line end."""
    usual = Rules()
    house_rules = [words[0] for rule, words in RULE_WORDS.items() if getattr(rules, rule)]
    values = {
        "Players": ", ".join(_words(players)),
        "Variant": rules.variant != NO_VARIANT and rules.variant,
        "Suits": ", ".join(_words(suit_names, quote=any(map(str.islower, suit_names)))),
        "Rules": ", ".join(house_rules),
        "Hand size": rules.extra_cards and rules.hand_size(len(players)),
        "Clue tokens": rules.clue_tokens != usual.clue_tokens and rules.clue_tokens,
        "Lives": rules.lives != usual.lives and rules.lives,
        "First": rules.starting_player and notation_names(players)[rules.starting_player],
    }
    return "".join(f"{key}: {value}\n" for key, value in values.items() if value)


def _words(names: Sequence[str], *, quote: bool = False) -> list[str]:
    plain = not quote and all(_PLAIN_WORD.fullmatch(name) for name in names)
    return list(names) if plain else [_in_quotes(name) for name in names]


def _word(color: str) -> str:
    """A log may name its suits anything, escape codes too."""
    return color if color.isprintable() else _in_quotes(color)


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.isprintable())


def _provenance(game: Game) -> Iterator[str]:
    if game.played_at:
        yield f"Date: {_date(game.played_at)}"
    if game.clock:
        yield f"Clock: {game.clock.base_seconds} + {game.clock.per_turn_seconds}"
    for key, value in (("Id", game.source_id), ("Seed", game.seed)):
        if value:
            yield f"{key}: {value if value.isalnum() else _in_quotes(value)}"


def _date(moment: datetime) -> str:
    is_a_day = moment.time() == time() and not moment.utcoffset()
    return moment.date().isoformat() if is_a_day else moment.isoformat(sep=" ")


def _cards(game: Game, orders: Sequence[int]) -> str:
    name = game.variant.short_name
    return " ".join("?" if order in game.unknown else name(game.deck[order]) for order in orders)


def _move(before: State, after: State, names: list[str], touched: tuple[int, ...] | None) -> str:
    event, variant = after.event, after.variant
    assert event is not None  # only the deal has none
    mover, move = names[event.seat], event.move
    if event.identity is None:
        line = f"{mover} clues {names[move.target]} {_word(clue_name(variant, move))}"
        if touched is None:
            return line
        slots = " ".join(str(before.slot(order)) for order in reversed(touched))
        return f"{line} slot{'s' * (len(touched) > 1)} {slots}" if touched else f"{line} none"
    verb = "misplays" if event.misplayed else f"{move.kind.name.lower()}s"
    slot = before.slot(move.target) or "deck"
    line = f"{mover} {verb} {slot} {variant.short_name(event.identity)}"
    if event.drawn is None:
        return line
    drawn = after.cards[event.drawn]
    return f"{line} draws {'?' if drawn is None else variant.short_name(drawn)}"


def _closing(game: Game, final: State, names: list[str]) -> Iterator[str]:
    if game.stop:
        yield _stop(game.stop, names)
    undrawn = range(len(game.deck) - final.deck_size, len(game.deck))
    if deck := _cards(game, undrawn).rstrip("? "):
        yield f"Deck: {deck}"
    for name, notes in zip(names, game.notes, strict=False):
        for order, note in enumerate(notes):
            if note:
                yield f"{name} notes order {order}: {_in_quotes(note)}"


def _stop(stop: Stop, names: list[str]) -> str:
    if stop.end is End.TERMINATED and stop.seat is not None:
        return f"{names[stop.seat]} stops"
    by = "" if stop.seat is None else f" by {names[stop.seat]}"
    return f"Stopped: {stop.end.word.replace('_', ' ')}{by}"
