"""The headers above a file's first game, which hold for its later games too."""

from hanabi_logs.formats.notation.headers import split_header
from hanabi_logs.formats.pieces import NumberedLine

_MOST_HEADERS = 100  # each later game carries them


class SharedHeaders:
    """It is told each line of the first game, up to the first hand or move."""

    def __init__(self) -> None:
        self._lines: list[NumberedLine] = []
        self._above_players: int | None = None  # how many stand above the `Players:` line
        self._is_complete = self._is_set_apart = False

    def add(self, number: int, header: str) -> None:
        key = split_header(header)[0]
        if self._is_complete or key in ("id", "seed") or len(self._lines) == _MOST_HEADERS:
            return
        if key == "players":
            self._above_players = len(self._lines)
        self._lines.append((number, header))

    def meet_divider(self, *, is_title: bool) -> None:
        """What follows `Game 1`, or dashes under some headers, belongs to the first game alone."""
        if not self._is_complete and (is_title or self._lines):
            self._is_complete = self._is_set_apart = True

    def meet_game(self) -> None:
        self._is_complete = True

    def for_game(self, *, lists_players: bool) -> tuple[NumberedLine, ...]:
        """`convert` begins each game with `Players:` and leaves out the defaults.

        So such a game takes nothing from under the first game's `Players:` that it could have said.
        """
        if self._is_set_apart or not lists_players:
            return tuple(self._lines)
        own = self._lines[self._above_players :] if self._above_players is not None else []
        return tuple(
            line
            for line in self._lines
            if line not in own or split_header(line[1])[0] == "newcards"
        )
