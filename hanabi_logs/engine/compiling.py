"""How kernels are compiled and cached, and the records that they work on."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

from hanabi_logs.resources import user_cache_folder

_Function = TypeVar("_Function", bound=Callable[..., Any])
_PACKAGE = Path(__file__).parent.parent
_ENGINE = "engine"
_OPTIONS = {"nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: _Function) -> _Function:
    """Compile on first call, without the GIL, and keep the machine code for later runs."""
    return _compile(function, inline=False)


def kernel_inlined(function: _Function) -> _Function:
    """A kernel for a hot loop. Inlining sheds its reference counting, but slows compiling."""
    return _compile(function, inline=True)


def _compile(function: _Function, *, inline: bool) -> _Function:
    layer = function.__module__.partition(".")[2].partition(".")[0]
    users_folder = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = folder = _cache_folder(layer, users_folder)
    try:
        compiled = numba.njit(**_OPTIONS, cache=bool(folder), forceinline=inline)(function)
    finally:
        numba.config.CACHE_DIR = users_folder
    return cast(_Function, compiled)


def record(**fields: Any) -> np.dtype[np.void]:
    """A record type. Kernels read a field as `row.name`, plain Python as `row["name"]`."""
    layout = np.dtype(list(fields.items()), align=True)
    # Uncompiled kernels need numpy's slower record class for their attribute access.
    return np.dtype((np.record, layout)) if numba.config.DISABLE_JIT else layout


def on_first_compile(announce: Callable[[], None]) -> None:
    """Call `announce` once, when a kernel turns out not to be in the cache."""
    once = cache(announce)

    class Listener(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            once()

        def on_end(self, _: object) -> None:
            """Only the start is of interest."""

    event.register("numba:compile", Listener())


@cache
def _cache_folder(layer: str, users_folder: str) -> str:
    """The first that can be written. With none it is empty, and each run compiles again."""
    for find_root in (lambda: users_folder, user_cache_folder, _private_temporary_folder):
        with suppress(OSError):
            if root := find_root():
                folder = Path(root) / "kernels" / _digest_of_sources(layer)
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
                return str(folder)
    return ""


def _private_temporary_folder() -> Path | None:
    """Cached code is run, so it must be a folder that no other user could have filled."""
    if not hasattr(os, "getuid"):
        return None
    folder = Path(tempfile.gettempdir()) / f"hanabi-logs-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    found = folder.lstat()
    return folder if found.st_uid == os.getuid() and not found.st_mode & 0o077 else None


def _digest_of_sources(layer: str) -> str:
    """numba misses a change in another file, so the folder is named after all that kernels use."""
    folders = dict.fromkeys((_ENGINE, layer))
    sources = [path for name in folders for path in sorted((_PACKAGE / name).rglob("*.py"))]
    digest = blake2b(digest_size=8)
    for path in sorted((_PACKAGE / "rules").glob("*.py")):
        digest.update(path.read_bytes())
    for source in map(Path.read_bytes, sources):
        if b"@kernel" in source or b"record(" in source:
            digest.update(source)
    return digest.hexdigest()
