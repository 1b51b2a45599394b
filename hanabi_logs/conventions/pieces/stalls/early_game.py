"""Nobody makes the first discard while they see a play clue or a save to give."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.model.touches import sees_play_clue, sees_save_clue


class EarlyGame(Convention):
    name, title = "early_game", "extinguishing every clue"
    level, section = 9, "extinguishing-every-clue"

    def owes_clue(self, mind: Mind) -> bool:
        """Whether the player to move sees such a clue, for anyone but the previous player."""
        sight = mind.sight
        if not mind.is_early_game or sight.tokens < 1:
            return False
        others = sight.seats_after(sight.to_move)[:-1]
        savable = sight.critical | sight.stack_order.twos
        return sees_play_clue(mind, sight.to_move, others) or sees_save_clue(mind, others, savable)
