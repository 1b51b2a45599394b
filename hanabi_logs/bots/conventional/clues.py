from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import Appraisal
from hanabi_logs.rules import Move


def worth(turn: Turn, clue: Appraisal) -> float:
    return (
        len(clue.plays)
        + 0.4 * len(clue.kept)
        + 2 * len(clue.fixed)
        - 1.2 * len(clue.bad_touches)
        - 0.5 * len(clue.maybe_mine)
        - 4 * len(clue.misplays)
        - 2 * len(clue.misread)
        - 2 * clue.is_unclear
    )


def good_clue(turn: Turn) -> Move | None:
    sound = [c for c in turn.clues if c.is_sound and (c.plays or c.fixed)]
    return max(sound, key=lambda c: worth(turn, c)).clue if sound else None
