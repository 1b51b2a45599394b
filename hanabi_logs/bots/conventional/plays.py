from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.rules import Move


def due_play(turn: Turn) -> Move | None:
    return Move.play(turn.plays[0]) if turn.plays else None
