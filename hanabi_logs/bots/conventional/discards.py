from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.rules import Move


def discard(turn: Turn) -> Move | None:
    if not turn.table.may_discard:
        return None
    if trash := turn.mind.trash(turn.seat):
        return Move.discard(trash[0])
    chop = turn.mind.chop(turn.seat)
    return None if chop is None else Move.discard(chop)


def sacrifice(turn: Turn) -> Move:
    legal = turn.view.legal_moves()
    return Move.discard(turn.hand[-1]) if turn.table.may_discard else legal[-1]
