"""Hands the model team a real position, with the real players' beliefs, and has it play on."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind
from hanabi_logs.conventions.model.cards import Seat, stack_order_of, within
from hanabi_logs.engine import Board
from hanabi_logs.engine.records import MOVE, NONE, POSITION, Records
from hanabi_logs.forecast.model.playouts import ENDING, play_worlds
from hanabi_logs.forecast.model.team import TEAM
from hanabi_logs.forecast.worlds import Worlds
from hanabi_logs.rules import IdentitySet, Move


class Style(NamedTuple):
    """How a model team plays. All but the last are fields of its record."""

    slips: float = 0.0
    eagerness: float = 0.0
    whims: float = 0.0
    guesses: float = 1.0
    is_patient: bool = False
    is_careful: bool = False
    sees_through: bool = False  # a player who is wrong about a card finds that out for free


class Note(NamedTuple):
    """What a holder takes one card for."""

    belief: IdentitySet
    is_gotten: bool
    is_moved: bool


Notes = dict[int, Note]  # by order


class Endings(NamedTuple):
    """By world."""

    scores: NDArray[np.int64]
    last_drawers: NDArray[np.int64]  # the seat that draws the deck's last card, or NONE


def notes_of(minds: Sequence[Mind]) -> Notes:
    """Each seat's hand, as the mind in that seat's place has it."""
    notes: Notes = {}
    for seat, mind in enumerate(minds):
        # A teammate sees how the holder's doubts will be settled by the plays to come.
        onlooker = minds[seat - 1]
        for order in mind.sight.hands[Seat(seat)]:
            belief, card = mind.inferred[order], onlooker.sight.cards[order]
            is_waiting = not within(belief, mind.sight.playable) and order in onlooker.outlook.plays
            if is_waiting and card is not None:
                belief = 1 << card
            notes[order] = Note(belief, order in mind.gotten, order in mind.moved)
    return notes


def play_on(
    board: Board, notes: Notes, styles: Sequence[Style], worlds: Worlds, first: Move | None = None
) -> Endings:
    """Finish the game in each world, the styles taking turns. `notes` already reflect `first`."""
    positions = np.empty(2, POSITION)
    positions[0] = board.position
    moves = np.array([first or (NONE, 0, 0)] * 2, np.int8).reshape(-1).view(MOVE)
    endings = np.empty(len(worlds.decks), ENDING)
    play_worlds(board.book.base, positions, _teams(board, notes, styles), moves, *worlds, endings)
    is_scored = ~endings["is_lost"] | board.rules.keep_score_on_loss
    scores = np.where(is_scored, endings["cards"] + board.variant.score_offset, 0)
    return Endings(scores, endings["last_drawer"])


def ceiling(board: Board) -> int:
    """The most that the discards, and the turns that are left, allow."""
    if board.rules.all_or_nothing:
        return board.max_score
    plays = board.deck_size + board.num_players if board.turns_left is None else board.turns_left
    return min(board.max_score, board.stack_score + plays)


def _teams(board: Board, notes: Notes, styles: Sequence[Style]) -> Records:
    """A `TEAM` for each style, and a spare one."""
    teams = np.zeros(len(styles) + 1, TEAM)
    next_up = stack_order_of(board.variant).next_up
    teams["next_up"][:, list(next_up)] = list(next_up.values())
    touches = (*board.variant.color_touch.values(), *board.variant.rank_touch.values())
    teams["untouchable"] = board.variant.all_identities & ~reduce(or_, touches)
    teams["beliefs"] = board.variant.all_identities
    teams["beliefs"][:, list(notes)] = [note.belief for note in notes.values()]
    teams["gotten"][:, [order for order, note in notes.items() if note.is_gotten]] = True
    teams["moved"][:, [order for order, note in notes.items() if note.is_moved]] = True
    for field in Style._fields[:-1]:
        teams[field][:-1] = [getattr(style, field) for style in styles]
    seeing = [number for number, style in enumerate(styles) if style.sees_through]
    for order, note in notes.items():
        if (card := board.cards[order]) is not None and not note.belief >> card & 1:
            teams["beliefs"][seeing, order] = 1 << card
    return teams
