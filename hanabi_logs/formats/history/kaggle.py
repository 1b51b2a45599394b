"""An episode of Kaggle's Game Arena: an OpenSpiel history, inside the record of a match."""

import io
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TextIO

import msgspec
from msgspec import Struct, field

from hanabi_logs.engine import Replay
from hanabi_logs.formats.history.reader import read_saved_history
from hanabi_logs.formats.json_split import split_json
from hanabi_logs.formats.pieces import Format, Piece, Scanned, by_move, composed, to_bytes
from hanabi_logs.rules import End, Game, MalformedLogError, Stop

MAX_FILE_CHARACTERS = 200_000_000
SIGN = re.compile(r'"open_spiel_hanabi"|"openSpielGame(?:Name|String)"\s*:\s*"hanabi')

_NO_MOVE = (None, -1)  # as the submission of a seat that was not on turn


class _Configuration(Struct, rename="camel"):
    open_spiel_game_string: str = "hanabi()"
    open_spiel_game_parameters: dict[str, Any] = {}


class _Info(Struct):
    action_history: list[int | str] = field(name="actionHistory")
    team_names: list[str] = field(default=[], name="TeamNames")


class _Action(Struct):
    submission: Any = None
    thoughts: Any = None


class _AgentStep(Struct):
    action: _Action | int | str | None = None


class _Episode(Struct):
    info: _Info
    id: str | int | None = None
    configuration: _Configuration = field(default_factory=_Configuration)
    statuses: list[str] = []
    steps: list[list[_AgentStep]] = []


def is_episode(saved: dict[str, Any]) -> bool:
    configuration, info = saved.get("configuration"), saved.get("info")
    return isinstance(configuration, dict) and isinstance(info, dict) and "actions" not in saved


def split_episodes(text: TextIO, source: str) -> Iterator[Scanned]:
    """A whole episode repeats every observation, and may be far larger than a game's limit."""
    whole = text.read(MAX_FILE_CHARACTERS + 1)
    if len(whole) > MAX_FILE_CHARACTERS:
        raise MalformedLogError(
            f"a file of episodes is past the limit of {MAX_FILE_CHARACTERS // 10**6} MB"
        )
    try:
        episode = msgspec.json.decode(to_bytes(whole), type=_Episode)
    except (ValueError, RecursionError):  # several episodes, or a fault for the reader to name
        yield from split_json(io.StringIO(whole), source)
    else:
        yield Piece(source, "", msgspec.json.encode(episode), Format.JSON)


def read_episode(saved: dict[str, Any], source: str) -> Game:
    try:
        episode = msgspec.convert(saved, _Episode)
    except msgspec.ValidationError as error:
        raise MalformedLogError(f"this is not a whole episode of Game Arena: {error}") from None
    history = {
        "id": episode.id,
        "history": episode.info.action_history,
        "game": episode.configuration.open_spiel_game_string.replace("_proxy(", "(", 1),
        "params": episode.configuration.open_spiel_game_parameters,
    }
    game = read_saved_history(history, source)
    if len(names := episode.info.team_names) == len(game.players):
        game = replace(game, players=tuple(map(composed, names)))
    # An agent that fails, or names an illegal move, ends the episode early.
    if episode.statuses and "ACTIVE" not in episode.statuses and not Replay(game).final.is_over:
        game = replace(game, stop=Stop(End.TERMINATED))
    return replace(game, reasoning=_thoughts(episode, game.turns))


def _thoughts(episode: _Episode, turns: int) -> tuple[str, ...]:
    """Only if the steps hold every move, and at most a refused one after them."""
    actions = [seat.action for step in episode.steps for seat in step]
    made = [a for a in actions if isinstance(a, _Action) and a.submission not in _NO_MOVE]
    return (
        by_move(action.thoughts for action in made[:turns]) if 0 <= len(made) - turns <= 1 else ()
    )
