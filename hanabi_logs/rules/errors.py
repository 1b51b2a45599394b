"""What can be wrong with a user's input."""

from typing import Self

from hanabi_logs.wording import printable


class HanabiLogsError(ValueError):
    """Input that cannot be used. The message gives the file, game, turn and reason, where known."""

    def __init__(self, reason: str, *, turn: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.turn = turn
        self.source: str | None = None
        self.game: str | None = None

    def at(self, *, source: str | None = None, game: str | None = None) -> Self:
        """Add the file and the game's label, keeping any that were already set."""
        self.source = self.source or source
        self.game = self.game or game
        return self

    def __str__(self) -> str:
        game = f"game {self.game}" if self.game else None
        turn = f"turn {self.turn}" if self.turn is not None else None
        place = ", ".join(part for part in (self.source, game, turn) if part)
        return printable(f"{place}: {self.reason}" if place else self.reason)


class MalformedLogError(HanabiLogsError):
    """The bytes do not describe a game."""


class IllegalMoveError(HanabiLogsError):
    """The game's rules forbid a move."""


class UnsupportedVariantError(HanabiLogsError):
    """The variant or house rule is not one that the engine plays."""
