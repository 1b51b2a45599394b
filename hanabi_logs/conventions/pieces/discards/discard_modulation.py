"""A player may discard and leave a play clue to the next one, who then does not discard."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.touches import sees_play_clue


class DiscardModulation(Convention):
    name, title = "discard_modulation", "discard modulation"
    level, section = 6, "discard-modulation"

    def owes_clue(self, mind: Mind) -> bool:
        """Whether such a clue was left. A last copy on the chop must still be saved."""
        sight, last, seat = mind.sight, mind.sight.last, mind.sight.to_move
        chop = mind.chop(seat)
        # The discard has won one token, so with two the discarder could have given the clue.
        if last is None or not last.is_discard or sight.tokens < 2 or chop is None:
            return False
        others = [other for other in sight.seats_after(seat) if other != last.seat]
        return not sight.is_among(chop, sight.critical) and sees_play_clue(mind, seat, others)
