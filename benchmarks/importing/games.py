"""Many three-player games, cheaply: a thousand by our `hat` bots, under every order of suits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle, islice, permutations
from pathlib import Path

from hanabi_logs.bots import simulate
from hanabi_logs.formats import read_path, write_json
from hanabi_logs.rules import Game, Move, MoveKind, identity_of, pack_moves

PLAYED = 1_000
SUITS = 5
DISTINCT = PLAYED * 120  # past this, games come again under new ids


def log_file(folder: Path, count: int) -> Path:
    """hanab.live JSON, one game a line. It is kept in the folder for the next run."""
    path = folder / f"games-{count}.jsonl"
    if not path.exists():
        lines = cycle(write_json(game).removeprefix(b"{") for game in games(folder, DISTINCT))
        _write(path, (b'{"id":%d,%b' % pair for pair in enumerate(islice(lines, count), 1)))
    return path


def games(folder: Path, count: int) -> Iterator[Game]:
    orders = permutations(range(SUITS))
    return islice((_recolored(game, order) for order in orders for game in _played(folder)), count)


@cache
def _played(folder: Path) -> list[Game]:
    path = folder / "played.jsonl"
    if not path.exists():
        _write(path, map(write_json, simulate("hat", players=3, games=PLAYED, seed=1)))
    return [game for game in read_path(path) if isinstance(game, Game)]


def _recolored(game: Game, suits: tuple[int, ...]) -> Game:
    faces = game.variant.faces
    deck = bytes(identity_of(suits[faces[card][0]], faces[card][1]) for card in game.deck)
    moves = [
        Move.color_clue(move.target, suits[move.value])
        if move.kind == MoveKind.COLOR_CLUE
        else move
        for move in game.moves
    ]
    return replace(game, deck=deck, packed_moves=pack_moves(moves), source_id=None, seed=None)


def _write(path: Path, lines: Iterator[bytes]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    with draft.open("wb") as file:
        file.writelines(line + b"\n" for line in lines)
    draft.replace(path)
