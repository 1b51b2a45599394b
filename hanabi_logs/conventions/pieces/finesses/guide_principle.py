"""A player finessed or bluffed on the turn before plays at once, even if a chop needs saving."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.mind import Mind


class GuidePrinciple(Convention):
    name, title = "guide_principle", "guide principle"
    level, section = 11, "guide-principle"

    def excuses(self, duty: Duty, before: Mind, after: Mind) -> bool:
        card = after.sight.last and after.sight.last.card
        if duty is not Duty.SAVE or card is None or card not in before.asked:
            return False
        message = before.message_asking(card)
        return before.asked[card].is_blind and bool(message and message.turn == before.sight.turn)
