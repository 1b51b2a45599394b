"""One turn with every known card on show, and the same turn from one seat."""

import numpy as np

from hanabi_logs.engine.board import Board, Setup
from hanabi_logs.engine.book import book_for
from hanabi_logs.engine.records import MOVE, NONE, POSITION, Deck, Position
from hanabi_logs.engine.step import Fault, check_moves, deal, play_out
from hanabi_logs.engine.words import board_text, fault_text
from hanabi_logs.rules import Game, IllegalMoveError, Move, pack_moves, unpack_moves


class SeatView(Board):
    """What one seat sees. It holds no trace of that seat's cards or of the deck's order."""

    def __init__(
        self, setup: Setup, positions: tuple[Position, ...], seen: Deck, seat: int
    ) -> None:
        position = positions[-1]
        visible = seen.copy()
        visible[position["next_order"] :] = NONE
        visible[position["hands"][seat, : position["hand_sizes"][seat]]] = NONE
        super().__init__(setup, positions, visible)
        self.seat = seat

    def at(self, turn: int) -> "SeatView":
        """What this seat saw after an earlier turn."""
        return SeatView(self.setup, self.positions[: turn + 1], self.seen, self.seat)

    def after_clue(self, clue: Move) -> "SeatView":
        """What this seat would see after a legal clue to a teammate, which draws no card."""
        positions = np.empty(2, POSITION)
        positions[0] = self.position
        play_out(self.book, self.seen, np.array(clue, np.int8).view(MOVE), positions)
        return SeatView(self.setup, (*self.positions, positions[1]), self.seen, self.seat)

    def __str__(self) -> str:
        return board_text(self)


class State(Board):
    """One turn, with every card that the log reveals. A move gives a new state."""

    def __init__(
        self, setup: Setup, positions: tuple[Position, ...], seen: Deck, deck: Deck
    ) -> None:
        super().__init__(setup, positions, seen)
        self.deck = deck  # as `seen`, with fillers for the unknown cards

    @classmethod
    def deal(cls, game: Game) -> "State":
        """Turn 0 of a game."""
        setup = Setup(
            game.players, game.rules, game.variant, book_for(game.rules, len(game.players))
        )
        position = np.zeros(1, POSITION)[0]
        deal(setup.book, position)
        seen, deck = (np.frombuffer(bytearray(c), np.int8) for c in (game.known_deck, game.deck))
        return cls(setup, (position,), seen, deck)

    def at(self, turn: int) -> "State":
        """The state after an earlier turn."""
        return State(self.setup, self.positions[: turn + 1], self.seen, self.deck)

    def seen_by(self, seat: int) -> SeatView:
        return SeatView(self.setup, self.positions, self.seen, seat)

    def apply(self, *moves: Move) -> "State":
        """The state after these moves. Raises `IllegalMoveError`, with the turn and the reason."""
        return self.apply_packed(pack_moves(moves, first_turn=self.turn + 1))

    def apply_packed(self, packed_moves: bytes) -> "State":
        """As `apply`, for moves as `Game` keeps them."""
        moves = np.frombuffer(bytearray(packed_moves), MOVE)
        positions = np.empty(len(moves) + 1, POSITION)
        positions[0] = self.position
        legal = play_out(self.book, self.deck, moves, positions)
        reached = self.positions + tuple(positions[1 : legal + 1])
        state = State(self.setup, reached, self.seen, self.deck)
        if legal < len(moves):
            faults = np.empty(1, np.int64)
            check_moves(self.book, state.position, self.deck, moves[legal : legal + 1], faults)
            reason = fault_text(state, unpack_moves(packed_moves)[legal], Fault(faults[0]))
            raise IllegalMoveError(reason, turn=state.turn + 1)
        return state

    def __str__(self) -> str:
        return board_text(self)
