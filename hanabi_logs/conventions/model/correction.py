"""What a team says that one of its moves meant."""

from typing import NamedTuple, Self

from hanabi_logs.conventions.model.interpretation import Interpretation

# The meanings that are no piece's. Libraries store them, so none may change.
MISCLICK = "misclick"
PLAIN = "plain"  # the move said nothing: a clue that only passes the turn, a mere play or discard


class Correction(NamedTuple):
    """The meaning that a team gives a move. It names a convention and cards, to be stored."""

    turn: int
    meaning: str  # a piece's name, `MISCLICK` or `PLAIN`
    cards: tuple[int, ...] = ()  # the orders that it asks to be played, then those that it moves

    @classmethod
    def choosing(cls, turn: int, option: Interpretation) -> Self:
        return cls(turn, option.convention, (*(link.order for link in option.asked), *option.moved))

    def fits(self, option: Interpretation) -> bool:
        """Whether an interpretation asks for the same cards or, with none, has the same name."""
        other = self.choosing(self.turn, option)
        return other.cards == self.cards and (bool(self.cards) or other.meaning == self.meaning)
