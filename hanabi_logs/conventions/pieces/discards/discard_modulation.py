"""One who discards and leaves a play clue to the next player keeps that player's chop a turn."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.touches import sees_play_clue


class DiscardModulation(Convention):
    name, title = "discard_modulation", "discard modulation"
    level, section = 6, "discard-modulation"

    def owes_clue(self, mind: Mind) -> bool:
        """A last copy is never left to this: it needs a save."""
        sight, last, seat = mind.sight, mind.sight.last, mind.sight.to_move
        chop = mind.chop(seat)
        # The discard has won one token, so with two the discarder could have given the clue.
        if last is None or not last.is_discard or sight.tokens < 2 or chop is None:
            return False
        others = [other for other in sight.seats_after(seat) if other != last.seat]
        return not sight.is_among(chop, sight.critical) and sees_play_clue(mind, seat, others)
