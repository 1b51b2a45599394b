"""A bluffed player may give a finesse first. The bluff then stands until their next turn."""

from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Message, Via

_SINGLE_BLUFFS = ("bluff", "self_bluff", "bluff_through", "three_bluff", "critical_color_bluff")


class DeferredBluff(Convention):
    name, title = "deferred_bluff", "deferring a bluff"
    level, section = 15, "deferring-a-bluff"

    def allows_delay(self, owed: Interpretation, instead: Message) -> bool:
        """Whether a single bluff was put off to give a finesse. Nothing else may wait."""
        if owed.convention not in _SINGLE_BLUFFS or instead.receiver is None:
            return False
        options = instead.believed if instead.own is instead.receivers else instead.own[:1]
        return any(link.via is Via.FINESSE for option in options for link in option.connections)
