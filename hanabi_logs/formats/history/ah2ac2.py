"""The safetensors files of the Ad-Hoc Human-AI Coordination Challenge."""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

import msgspec
import numpy as np

from hanabi_logs.formats.history.reader import read_saved_history
from hanabi_logs.formats.history.steps import Shape
from hanabi_logs.formats.pieces import MAX_GAME_BYTES, Format, Piece, too_large
from hanabi_logs.rules import Game, HanabiLogsError, MalformedLogError
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

_PER_GAME = ("game_ids", "scores", "num_actions", "decks", "actions")
_DECK_SHAPE = [50, 2]
_COLORS = _RANKS = 5
_BYTES_PER_NUMBER = 4


def split_ah2ac2(stream: IO[bytes], source: str) -> Iterator[Piece | HanabiLogsError]:
    """One piece a game, read from the arrays a few at a time."""
    from safetensors import SafetensorError, safe_open

    # The library maps a file into memory, and the stream may lie in an archive.
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "games.safetensors")
        with copy.open("wb") as file:
            shutil.copyfileobj(stream, file)
        try:
            with safe_open(copy, framework="numpy") as tensors:
                yield from _pieces(tensors, source)
        except SafetensorError as error:
            raise MalformedLogError(f"the safetensors file is damaged ({error})") from None


def read_ah2ac2(data: bytes, source: str) -> Game:
    """People played these games on hanab.live, so the suits keep that site's names."""
    return replace(read_saved_history(msgspec.json.decode(data), source), suit_names=())


def _pieces(tensors: Any, source: str) -> Iterator[Piece | HanabiLogsError]:
    arrays = [tensors.get_slice(name) for name in _PER_GAME]
    games, steps, players = _sizes(dict(zip(_PER_GAME, arrays, strict=True)))
    at_once = MAX_GAME_BYTES // (_BYTES_PER_NUMBER * (steps * players + 100))
    if not at_once:
        raise too_large()
    for start in range(0, games, at_once):
        rows = zip(*(array[start : min(start + at_once, games)] for array in arrays), strict=True)
        for position, (number, score, count, deck, actions) in enumerate(rows, start + 1):
            piece = Piece(source, f"at position {position}", b"", Format.AH2AC2)
            try:
                saved = {
                    "id": int(number) or None,
                    "players": players,
                    "score": int(score),
                    "deck": [{"color": color, "rank": rank} for color, rank in deck.tolist()],
                    "history": _movers_ids(actions, int(count)),
                }
                yield piece._replace(data=msgspec.json.encode(saved))
            except HanabiLogsError as error:
                yield piece.locate(error.at(game=str(number)))


def _sizes(arrays: dict[str, Any]) -> tuple[int, int, int]:
    """The numbers of games, steps and players."""
    shapes = {name: array.get_shape() for name, array in arrays.items()}
    games, steps, players = shapes["actions"] if len(shapes["actions"]) == 3 else (0, 0, 0)
    expected = {name: [games] for name in _PER_GAME} | {
        "decks": [games, *_DECK_SHAPE],
        "actions": [games, steps, players],
    }
    for name, array in arrays.items():
        if shapes[name] != expected[name] or array.get_dtype()[0] not in "IU":
            raise MalformedLogError(
                f"the array {name} holds {array.get_dtype()} in the shape {shapes[name]}, "
                "which does not fit AH2AC2's layout"
            )
    if players not in STANDARD_HAND_SIZE or not steps:
        raise MalformedLogError(f"the actions are for {players} players and {steps} steps")
    return games, steps, players


def _movers_ids(actions: Any, count: int) -> list[int]:
    """Each step has a column per seat, and all but the mover's hold the id for doing nothing."""
    steps, players = actions.shape
    if not 0 <= count <= steps:
        raise MalformedLogError(f"it has {count} actions, and the file has room for {steps}")
    no_op = Shape(players, STANDARD_HAND_SIZE[players], _COLORS, _RANKS).move_ids
    is_mover = np.arange(count)[:, None] % players == np.arange(players)
    if len(wrong := np.argwhere((actions[:count] != no_op) != is_mover)):
        raise MalformedLogError(
            "a player moves out of turn, or not at all", turn=int(wrong[0, 0]) + 1
        )
    return list(actions[:count][is_mover].tolist())
