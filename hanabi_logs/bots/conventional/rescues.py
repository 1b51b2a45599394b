from hanabi_logs.bots.conventional.clues import worth
from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Mind
from hanabi_logs.rules import Move


def rescue(turn: Turn) -> Move | None:
    seat = turn.others[0]
    if not _is_in_danger(turn.mind, seat):
        return None
    clues = [c for c in turn.clues if c.is_true and not _is_in_danger(c.after, seat)]
    return max(clues, key=lambda c: worth(turn, c)).clue if clues else None


def _is_in_danger(mind: Mind, seat: int) -> bool:
    if plays := mind.plays(seat):
        return plays[0] in mind.outlook.misplays
    return mind.endangered(seat) is not None and not mind.is_busy(seat)
