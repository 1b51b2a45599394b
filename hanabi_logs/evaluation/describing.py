"""From a move in one world to the network's inputs."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import POSITION, Book, Deck, Position, Records
from hanabi_logs.evaluation.inputs import INPUTS
from hanabi_logs.evaluation.notes import Notes
from hanabi_logs.evaluation.outline import HANDS, OUTLINE, draw_outline
from hanabi_logs.evaluation.race import NUM_DRAWS, shortfall
from hanabi_logs.evaluation.seat_inputs import fill_seats
from hanabi_logs.evaluation.survey import SURVEY, cards_in_deck, take_survey
from hanabi_logs.evaluation.table_inputs import (
    fill_last_move,
    fill_needed_cards,
    fill_table,
    fill_team,
    set_level,
)

_RACE_FROM = 12  # cards in the deck


class Desk(NamedTuple):
    """Room for kernels to work in. Each array holds one record, but for `outlines`."""

    positions: Records
    surveys: Records
    outlines: Records  # the position's, and a copy to race with
    hands: Records
    inputs: Records
    numbers: NDArray[np.float32]  # the same memory as `inputs`

    @classmethod
    def new(cls) -> "Desk":
        inputs = np.zeros(1, INPUTS)
        records = (np.zeros(1, POSITION), np.zeros(1, SURVEY), np.zeros(2, OUTLINE))
        return cls(*records, np.zeros(1, HANDS), inputs, inputs.view(np.float32))


@kernel
def describe(book: Book, position: Position, deck: Deck, notes: Notes, desk: Desk) -> None:
    """Fill the desk's survey and inputs, and late in the game its outline too."""
    survey, inputs, hands = desk.surveys[0], desk.inputs[0], desk.hands[0]
    desk.numbers[:] = 0
    take_survey(book, position, deck, notes, survey)
    fill_table(book, position, survey, inputs)
    fill_team(book, position, notes, survey, inputs)
    fill_needed_cards(book, position, survey, inputs)
    fill_last_move(position, notes, inputs)
    fill_seats(book, position, notes, survey, inputs)
    if cards_in_deck(book, position) <= _RACE_FROM:
        draw_outline(book, position, notes, survey, desk.outlines[0], hands)
        for draws in range(NUM_DRAWS):
            desk.outlines[1] = desk.outlines[0]
            set_level(
                inputs.shortfall[draws], shortfall(book, survey, desk.outlines[1], hands, draws)
            )
