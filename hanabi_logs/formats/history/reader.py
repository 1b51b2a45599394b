"""The many ways in which people save a history: JSON, printed lists, and OpenSpiel's own text."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from hanabi_logs.formats.history.playback import Parameters, play_back
from hanabi_logs.formats.history.steps import (
    STEP_STRING,
    HistoryStep,
    StepKind,
    parse_card,
    parse_entry,
)
from hanabi_logs.formats.pieces import by_move, quoted, too_many_moves
from hanabi_logs.formats.transcript import against_recorded_score
from hanabi_logs.rules import MAX_MOVES, Game, HanabiLogsError, MalformedLogError

_HISTORY_KEYS = ("history", "moves", "actions")
_PARAMETER_KEYS = ("game", "config", "params", "parameters", "game_parameters")
_MAX_ENTRIES = MAX_MOVES + 50  # with the deals
_GAME_STRING = re.compile(r"^[ \t]*(?P<name>\w+)\((?P<parameters>[^()]*)\)", re.MULTILINE)
_NOT_ENTRIES = re.compile(r"^(?:#.*|\[(?:Meta|Game|State)\]|Version:.*)", re.MULTILINE)
_ENTRY = re.compile(r"""<[^<>]*>|\{[^{}]*\}|\([^()]*\)|[^\s,;\[\]'"]+""")


def holds_history(saved: dict[str, Any]) -> bool:
    """Whether a JSON object is a history, rather than one of hanab.live's logs."""
    entries = _entries(saved)
    first = entries[0] if entries else {}
    return not isinstance(first, dict) or "action_type" in first


def read_saved_history(saved: dict[str, Any], source: str) -> Game:
    """From an object with a list of entries and, beside it or nested, the parameters."""
    number = saved.get("id", saved.get("game_id"))
    source_id = None if number is None else str(number)
    try:
        names, deck, score = saved.get("players"), saved.get("deck") or [], saved.get("score")
        if not isinstance(deck, list):
            raise MalformedLogError(f'expected a list of cards as "deck", but found {quoted(deck)}')
        history = [parse_entry(entry) for entry in _within_limit(_entries(saved))]
        cards = [parse_card(card) for card in _within_limit(deck)]
        transcript = play_back(_parameters(saved), history, cards)
        game = against_recorded_score(transcript, score if type(score) is int else None)
        if isinstance(names, list) and len(names) == len(game.players):
            game = replace(game, players=tuple(map(str, names)))
    except HanabiLogsError as error:
        raise error.at(game=source_id) from None
    reasoning = _reasoning(_entries(saved), history, game.turns)
    return replace(game, source=source, source_id=source_id, reasoning=reasoning)


def read_history_text(text: str, source: str) -> Game:
    """From entries one after another, in brackets or not, perhaps under OpenSpiel's headings."""
    game = _GAME_STRING.search(text)
    listed = _NOT_ENTRIES.sub("", _GAME_STRING.sub("", text)).replace("\N{NO-BREAK SPACE}", " ")
    lines = [line for line in map(str.strip, listed.splitlines()) if line]
    bare_strings = all(STEP_STRING.fullmatch(line) for line in lines)
    entries = _within_limit(lines if bare_strings else _ENTRY.findall(listed))
    history = [_printed_dict(entry) if entry.startswith("{") else entry for entry in entries]
    return read_saved_history({"history": history, "game": game and game[0]}, source)


def _entries(saved: dict[str, Any]) -> list[Any]:
    return next((saved[key] for key in _HISTORY_KEYS if isinstance(saved.get(key), list)), [])


def _reasoning(entries: list[Any], history: list[HistoryStep | int], turns: int) -> tuple[str, ...]:
    """Among bare ids, a move cannot be told from a deal, and none has reasoning anyway."""
    said = [
        entry.get("reasoning") if isinstance(entry, dict) else None
        for entry, step in zip(entries, history, strict=True)
        if isinstance(step, HistoryStep) and step.kind is not StepKind.DEAL
    ]
    return by_move(said) if len(said) == turns else ()


def _within_limit(entries: Sequence[Any]) -> Sequence[Any]:
    if len(entries) > _MAX_ENTRIES:
        raise too_many_moves()
    return entries


def _printed_dict(text: str) -> object:
    """As JSON or Python writes one. Its values are numbers and single words."""
    as_json = text.replace("'", '"').replace("None", "null")
    try:
        return msgspec.json.decode(as_json)
    except (msgspec.DecodeError, RecursionError):
        return text


def _parameters(saved: dict[str, Any]) -> Parameters:
    given = dict(saved)
    for nested in map(saved.get, _PARAMETER_KEYS):
        if isinstance(nested, dict):
            given |= nested
        elif isinstance(nested, str) and (game := _GAME_STRING.match(nested)):
            if game["name"] != "hanabi":
                raise MalformedLogError(f"this is a game of {quoted(game['name'])}, not of hanabi")
            given |= dict(re.findall(r"(\w+)\s*=\s*([^,\s]+)", game["parameters"]))
    players = given.get("players", given.get("num_players"))
    if players is None and _GAME_STRING.match(str(saved.get("game"))):
        players = 2  # OpenSpiel leaves out its default
    given["players"] = len(players) if isinstance(players, list) else players
    try:
        return msgspec.convert(given, Parameters, strict=False)
    except msgspec.ValidationError as error:
        raise MalformedLogError(f"a parameter is wrong: {error}") from None
