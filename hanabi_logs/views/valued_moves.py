"""The moves of one turn with their values: as a table, as JSON, and as text for a terminal."""

import json
from collections.abc import Iterator, Sequence
from textwrap import fill

import polars as pl

from hanabi_logs.engine import SeatView
from hanabi_logs.engine.words import move_name
from hanabi_logs.library.schemas import ACTIONS
from hanabi_logs.review import Review
from hanabi_logs.review.judge.valuations import NoLoss
from hanabi_logs.review.valued_moves import ValuedMove

_SCHEMA = pl.Schema(
    {
        "action": pl.String,
        "target": pl.Int32,
        "value": pl.Int32,
        "expected_score": pl.Float64,
        "error": pl.Float64,
        "loss": pl.Float64,
        "meaning": pl.String,
        "played": pl.Boolean,
    }
)
_NO_LOSS = {
    NoLoss.NOT_VALUED: "No values on this turn: the log leaves out a card that the mover saw.",
    NoLoss.UNKNOWN_MOVE: "The move made may have meant more than we can read, so it is not judged.",
    NoLoss.MISREAD_POSITION: (
        "Later moves show that the players read this position otherwise than we do, so the move "
        "made is not judged."
    ),
}
_INDENT = " " * 6


def no_loss_text(review: Review, turn: int) -> str | None:
    reason = review.turns[turn].no_loss if turn < len(review.turns) else None
    return _NO_LOSS[NoLoss(reason)] if reason else None


def moves_table(moves: Sequence[ValuedMove]) -> pl.DataFrame:
    rows = [
        (ACTIONS[move.kind], move.target, move.value if move.is_clue else None, *values)
        for move, *values in moves
    ]
    return pl.DataFrame(rows, _SCHEMA, orient="row")


def moves_json(review: Review, turn: int, moves: Sequence[ValuedMove]) -> str:
    state = review.replay.states[turn - 1]
    return json.dumps(
        {
            "game_id": review.replay.game.game_id,
            "turn": turn,
            "seat": state.to_move,
            "player": state.players[state.to_move],
            "conventions": review.judgement.conventions,
            "note": _note(review, turn, moves),
            "moves": moves_table(moves).to_dicts(),
        }
    )


def moves_text(review: Review, turn: int, moves: Sequence[ValuedMove], width: int) -> str:
    """The position as the mover saw it, and then their moves."""
    state = review.replay.states[turn - 1]
    mover, conventions = state.players[state.to_move], review.judgement.conventions
    view = state.seen_by(state.to_move)
    lines = [str(view), "", f"Turn {turn}, {mover}'s moves ({conventions})"]
    if note := _note(review, turn, moves):
        lines.append(fill(note, width))
    return "\n".join([*lines, *move_rows(view, moves, width)])


def _note(review: Review, turn: int, moves: Sequence[ValuedMove]) -> str | None:
    if review.turns[0].expected_score is None:
        return " ".join(("The moves of this game have no values.", *review.notes[:1]))
    is_valued = any(move.loss is not None for move in moves)
    return no_loss_text(review, turn) if is_valued else _NO_LOSS[NoLoss.NOT_VALUED]


def move_rows(view: SeatView, moves: Sequence[ValuedMove], width: int) -> Iterator[str]:
    if any(move.loss is not None for move in moves):
        yield f"{'Loss':>5} {'Expected score':<15} Move"
    for one in moves:
        name = move_name(view, one.move) + " (the move made)" * one.played
        if one.loss is None:
            yield name
            continue
        yield f"{one.loss:>5.2f} {f'{one.expected_score:.2f} ± {one.error:.2f}':<15} {name}"
        yield fill(one.meaning, width, initial_indent=_INDENT, subsequent_indent=_INDENT)
