"""What a bot has before it when it is to move."""

from functools import cached_property

from hanabi_logs.conventions import Appraisal, Mind, appraise
from hanabi_logs.engine import SeatView


class Turn:
    """Clues are appraised on demand, since that takes most of a bot's time."""

    def __init__(self, mind: Mind, view: SeatView) -> None:
        self.mind = mind
        self.view = view
        self.table = mind.table
        self.seat = mind.seat
        self.hand = mind.table.hands[mind.seat]
        self.others = mind.table.seats_after(mind.seat)
        self._clues: dict[int, list[Appraisal]] = {}

    def clues_to(self, seat: int) -> list[Appraisal]:
        if seat not in self._clues:
            self._clues[seat] = [appraise(self.mind, clue) for clue in self.table.clues_to(seat)]
        return self._clues[seat]

    @cached_property
    def clues(self) -> list[Appraisal]:
        return [clue for seat in self.others for clue in self.clues_to(seat)]

    @cached_property
    def plays(self) -> list[int]:
        return self.mind.plays(self.seat)
