"""One who is finessed or bluffed by the player just before plays at once, and owes no save."""

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.mind import Mind


class GuidePrinciple(Convention):
    name, title = "guide_principle", "guide principle"
    level, section = 11, "guide-principle"

    def outranks_save(self, mind: Mind, order: Order) -> bool:
        link, message = mind.asked.get(order), mind.message_asking(order)
        return bool(link and link.is_blind and message and message.turn == mind.sight.turn)
