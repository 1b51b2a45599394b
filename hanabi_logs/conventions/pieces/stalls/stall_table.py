"""A clue is no stall if its giver had a better clue to give."""

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.pieces.fives.shared import pulled_card
from hanabi_logs.conventions.pieces.stalls.shared import StallRank, had_better_clue

_STALLING_SAVES = ("stall", "locked_hand_save")


class StallTable(Convention):
    name, title = "stall_table", "stall table"
    level, section = 9, "allowable-stall-clues-stall-table"

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        rank = _rank_of(clue, interpretation)
        if rank is None or not (_is_taken_for_play(clue) or _had_better(clue, rank)):
            return interpretation
        return interpretation._replace(precedence=Precedence.FALLBACK)


def _is_taken_for_play(clue: Clue) -> bool:
    """Whether the receiver will take a clue with no new card for a play clue."""
    is_play = any(o.purpose is Purpose.PLAY and not o.connections for o in clue.receivers)
    return is_play and not clue.new


def _had_better(clue: Clue, rank: StallRank) -> bool:
    before = clue.before
    # Many teams stall on a 5 to stay in the early game, though they had another clue to give.
    is_loose = before.rules.is_guess and before.is_early_game and rank is StallRank.FIVE
    is_loose = is_loose and (before.sight.is_deal or pulled_card(clue) is None)
    return not (before.sight.is_endgame or is_loose) and had_better_clue(clue, rank)


def _rank_of(clue: Clue, interpretation: Interpretation) -> StallRank | None:
    """The stall table's row for an interpretation; None if it is no stall."""
    if interpretation.purpose is Purpose.SAVE:
        return StallRank.FILL_IN if interpretation.convention in _STALLING_SAVES else None
    if interpretation.purpose is not Purpose.STALL:
        return None
    if clue.new:
        return StallRank.FIVE
    was, now = clue.before.sight.clue_sets, clue.sight.clue_sets
    return StallRank.FILL_IN if any(was[o] != now[o] for o in clue.touched) else StallRank.BURN
