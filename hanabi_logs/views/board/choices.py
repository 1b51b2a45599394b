"""The moves that the browser may offer."""

from collections.abc import Iterable

from hanabi_logs.engine import Board
from hanabi_logs.engine.words import clue_name, move_name
from hanabi_logs.rules import Move, MoveKind
from hanabi_logs.views.board.wire import Wire


class BoardChoice(Wire, frozen=True):
    move: Move
    group: str  # `Play`, `Clue Bob`
    label: str  # `2`, `red`
    name: str  # `play slot 2`
    cards: tuple[int, ...]  # the orders that it would move or touch
    color: int | None = None  # a colour clue's value
    fault: str | None = None  # why the move is illegal, where illegal ones are offered
    asks: tuple[str, ...] = ()  # what whoever records the move must add: card, draw or touched


def choices_of(board: Board, moves: Iterable[Move]) -> list[BoardChoice]:
    """Plays and discards by slot, then the clues in the order given."""
    return [_choice(board, move) for move in sorted(moves, key=lambda m: _place(board, m))]


def rests_on_known_cards(board: Board, move: Move) -> bool:
    """Whether the move's outcome is a fact. Otherwise the engine would make it up from fillers."""
    orders = board.hands[move.target] if move.is_clue else (move.target,)
    return all(board.cards[order] is not None for order in orders)


def _place(board: Board, move: Move) -> tuple[int, int]:
    if move.is_clue:
        return MoveKind.COLOR_CLUE, 0
    return move.kind, board.slot(move.target) or len(board.cards)


def _choice(board: Board, move: Move) -> BoardChoice:
    name = move_name(board, move)
    if not move.is_clue:
        slot = str(board.slot(move.target) or "deck")
        return BoardChoice(move, move.kind.name.capitalize(), slot, name, (move.target,))
    return BoardChoice(
        move=move,
        group=f"Clue {board.players[move.target]}",
        label=clue_name(board.variant, move),
        name=name,
        cards=board.would_touch(move),
        color=move.value if move.kind == MoveKind.COLOR_CLUE else None,
    )
