"""Games played to the end by the model team, through the engine."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.records import NONE, Book, Deck, MoveRecord, Position, Records
from hanabi_logs.engine.step import make_move
from hanabi_logs.forecast.model.policy import choose_move
from hanabi_logs.forecast.model.team import Team
from hanabi_logs.rules import End

ENDING = record(
    cards=np.int64,  # on the stacks
    is_lost=np.bool_,  # as by a strike-out
    last_drawer=np.int64,  # the seat that draws the deck's last card; NONE if nobody does
)


@kernel
def play_worlds(
    books: Records,
    positions: Records,
    teams: Records,
    moves: Records,
    decks: NDArray[np.int8],
    luck: NDArray[np.float64],
    endings: Records,
) -> None:
    """Finish the game in each deck, the teams taking turns to do so.

    The last record of `positions`, `teams` and `moves` is scratch space. A first move of kind NONE
    leaves that move to the team as well.
    """
    book, position, team, move = books[0], positions[-1], teams[-1], moves[-1]
    for world in range(len(decks)):
        positions[-1], teams[-1], moves[-1] = (
            positions[0],
            teams[world % (len(teams) - 1)],
            moves[0],
        )
        deck = decks[world]
        for order in range(book.deck_size):
            team.cards[order] = deck[order]
        _finish(book, position, team, move, deck, luck[world], endings[world])


@kernel
def _finish(
    book: Book,
    position: Position,
    team: Team,
    move: MoveRecord,
    deck: Deck,
    luck: NDArray[np.float64],
    ending: Any,
) -> None:
    ending.last_drawer = NONE
    for turn in range(len(luck)):
        if position.end != End.UNFINISHED or position.cards_played == position.max_cards:
            break
        if turn or move.kind == NONE:
            choose_move(book, position, team, luck[turn], move)
        if move.target == NONE:  # with no final round, a hand can run out of cards
            break
        make_move(book, position, deck, move)
        if position.drawn == book.deck_size - 1:
            ending.last_drawer = position.mover
    ending.cards = position.cards_played
    ending.is_lost = position.end != End.UNFINISHED and position.end != End.NORMAL
