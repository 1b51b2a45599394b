"""Review Hanabi games: what each player knew, where the points went, and why.

The names in `__all__` are the public interface. The subpackages are not part of it.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hanabi_logs.rules import (
    HanabiLogsError,
    IllegalMoveError,
    MalformedLogError,
    Move,
    UnsupportedVariantError,
)

if TYPE_CHECKING:
    from hanabi_logs import lab
    from hanabi_logs.api import (
        Game,
        Review,
        evaluate_position,
        parse_move,
        read_game,
        read_games,
        scan_table,
        view_text,
    )

__all__ = [
    "Game",
    "HanabiLogsError",
    "IllegalMoveError",
    "MalformedLogError",
    "Move",
    "Review",
    "UnsupportedVariantError",
    "evaluate_position",
    "lab",
    "parse_move",
    "read_game",
    "read_games",
    "scan_table",
    "view_text",
]


def __getattr__(name: str) -> Any:
    """Load numba and polars on first use, so that the command line starts at once."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name == "lab":
        return import_module("hanabi_logs.lab")
    return getattr(import_module("hanabi_logs.api"), name)


def __dir__() -> list[str]:
    return __all__
