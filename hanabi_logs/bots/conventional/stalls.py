from hanabi_logs.bots.conventional.clues import worth
from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.rules import Move


def stall(turn: Turn) -> Move | None:
    return max(turn.clues, key=lambda c: worth(turn, c)).clue if turn.clues else None
