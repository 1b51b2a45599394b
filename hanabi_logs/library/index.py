"""Which part holds a game: a sorted array in memory, kept in step with the manifest."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.library.manifest import Manifest, Part
from hanabi_logs.library.reading import check_count, is_among, scan_parts
from hanabi_logs.library.schemas import GAMES

_KEY = np.dtype("S10")  # an id's 20 hexadecimal digits
_ABSENT = -1


class Index:
    """One id column of `games`, at 14 bytes a game. Parts never change, so each is read once."""

    def __init__(self, folder: Path, column: str) -> None:
        self._folder, self._column = folder, column
        self._keys = np.empty(0, _KEY)
        self._owners = np.empty(0, np.int32)  # [key] -> the number of its part
        self._numbers: dict[str, int] = {}  # by the part's name
        self._lock = Lock()

    def holders(self, manifest: Manifest, ids: Sequence[str]) -> list[Part | None]:
        """For each id, a part that holds it."""
        wanted = _keys_of(ids)
        with self._lock:
            self._follow(manifest)
            if not len(self._keys):
                return [None] * len(ids)
            places = np.searchsorted(self._keys, wanted).clip(max=len(self._keys) - 1)
            owners = np.where(self._keys[places] == wanted, self._owners[places], _ABSENT)
            parts = {self._numbers[part.name]: part for part in manifest.parts}
        return [parts.get(owner) for owner in owners.tolist()]

    def _follow(self, manifest: Manifest) -> None:
        gone = self._numbers.keys() - {part.name for part in manifest.parts}
        if gone:
            kept = ~np.isin(self._owners, [self._numbers.pop(name) for name in gone])
            self._keys, self._owners = self._keys[kept], self._owners[kept]
        if new := [part for part in manifest.parts if part.name not in self._numbers]:
            self._add(new)

    def _add(self, parts: Sequence[Part]) -> None:
        first = max(self._numbers.values(), default=0) + 1
        numbers = {part.name: number for number, part in enumerate(parts, first)}
        keys = np.concatenate([self._read(part) for part in parts])
        owners = np.repeat(np.array(list(numbers.values()), np.int32), [p.games for p in parts])
        order = np.argsort(keys)
        places = np.searchsorted(self._keys, keys[order])
        self._keys = np.insert(self._keys, places, keys[order])
        self._owners = np.insert(self._owners, places, owners[order])
        self._numbers |= numbers

    def _read(self, part: Part) -> NDArray[Any]:
        ids = scan_parts(self._folder, GAMES, [part]).select(self._column).collect()
        check_count(self._folder, [part], len(ids))
        return _keys_of(ids.to_series().to_list())


@lru_cache(maxsize=4)
def index_of(folder: Path, column: str) -> Index:
    """This process's index, shared by its threads."""
    return Index(folder, column)


def stored_rows(
    folder: Path, manifest: Manifest, game_ids: Sequence[str], columns: Sequence[str]
) -> dict[str, dict[str, Any]]:
    """Some columns of `games` for each of these games that the library holds, by id."""
    holders = {p.name: p for p in index_of(folder, "game_id").holders(manifest, game_ids) if p}
    if not holders:
        return {}
    rows = scan_parts(folder, GAMES, list(holders.values())).filter(is_among(game_ids))
    return {row["game_id"]: row for row in rows.select(columns).collect().iter_rows(named=True)}


def _keys_of(ids: Sequence[str]) -> NDArray[Any]:
    return np.frombuffer(bytes.fromhex("".join(ids)), _KEY)
