"""A tempo clue that gains too little by itself also moves its receiver's chop."""

from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.interpretation import Interpretation
from hanabi_logs.conventions.pieces.play_clues.shared import is_tempo
from hanabi_logs.conventions.pieces.stalls.shared import StallRank, had_better_clue


class TempoClueChopMove(Convention):
    name, title = "tempo_clue_chop_move", "tempo clue chop move"
    level, section = 6, "the-tempo-clue-chop-move-tccm"
    tried = Tried.LAST
    is_rare = True

    def amend(self, clue: Clue, interpretation: Interpretation) -> Interpretation:
        if clue.chop is None or not is_tempo(clue, interpretation) or _is_stall(clue):
            return interpretation
        if clue.focus in clue.before.outlook.plays or _is_valuable(clue, interpretation):
            return interpretation
        return interpretation._replace(convention=self.name, moved=(clue.chop,))


def _is_stall(clue: Clue) -> bool:
    before = clue.before
    is_free = before.sight.is_endgame or "stall_table" not in before.rules
    return clue.may_be_stall and (is_free or not had_better_clue(clue, StallRank.TEMPO))


def _is_valuable(clue: Clue, play: Interpretation) -> bool:
    """Whether the clue gets a second card played, or one that no prompt could reach."""
    sight, before, plain = clue.sight, clue.before, clue.plain
    card = play.identities.bit_length() - 1
    playable = sight.stack_order.after_playing(before.outlook.playable, card)
    expected = (clue.focus, *before.outlook.plays, *before.outlook.misplays)
    for order in plain.gotten:
        is_news = order not in expected
        if is_news and within(plain.inferred[order] & ~play.identities, playable):
            return True
    if play.identities & sight.stack_order.fives:
        return False
    newer = (order for order in clue.hand if order > clue.focus and order in sight.touched)
    return any(
        before.inferred[order] & play.identities and clue.candidates(order) & ~sight.playable
        for order in newer
    )
