"""With no clues left, a player may discard instead of playing, to win a clue for a save."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.touches import sees_save_clue
from hanabi_logs.conventions.pieces.screams.shared import is_chop_at_stake, plays_passed_over


class GenerationDiscard(Convention):
    name, title = "generation_discard", "generation discard"
    level, section = 7, "the-generation-discard"

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, sight = discard.before, discard.sight
        is_plain = discard.card == before.chop(discard.mover) or not discard.belief & sight.needed
        if before.sight.tokens >= 1 or not is_plain or not plays_passed_over(discard):
            return
        is_needed = _is_clue_needed(before)
        # A viewer who sees no chop in danger believes this only if it was not a scream.
        precedence = Precedence.OVERRIDING if is_needed else Precedence.FALLBACK
        is_plausible = sight.is_endgame or before.rules.is_guess
        if is_needed or is_plausible or discard.viewer != discard.mover:
            yield Interpretation(Purpose.TOKEN, self.name, precedence=precedence)

    def excuses(self, duty: Duty, before: Mind, after: Mind) -> bool:
        return _is_clue_needed(before) and super().excuses(duty, before, after)

    def owes_clue(self, mind: Mind) -> bool:
        """Whether the player to move has a token, and must save the next player's chop."""
        sight = mind.sight
        following = sight.next_seat(sight.to_move)
        if sight.tokens < 1 or following == mind.seat:
            return False
        return sees_save_clue(mind, [following], sight.critical | sight.stack_order.twos)


def _is_clue_needed(mind: Mind) -> bool:
    """Whether the player after the one to move is locked, or must save the one after them."""
    sight = mind.sight
    following, later = sight.next_seat(sight.to_move), sight.next_seat(sight.to_move, 2)
    return mind.is_locked(following) or (later != sight.to_move and is_chop_at_stake(mind, later))
