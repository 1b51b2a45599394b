"""A locked player who is left with no clue plays the card that is most likely to be playable."""

from collections.abc import Mapping

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.convention import Convention, Tried
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import IdentitySet


class AnxietyPlay(Convention):
    name, title = "anxiety_play", "anxiety play"
    level, section = 9, "the-anxiety-play-forcing-a-locked-player-to-play"
    is_rare = True
    tried = Tried.LATE

    def narrow(self, mind: Mind) -> Mapping[Order, IdentitySet]:
        sight, seat = mind.sight, mind.sight.to_move
        if sight.tokens >= 1 or not sight.hands[seat] or not mind.is_locked(seat):
            return {}

        def chance(order: Order) -> float:
            belief = mind.inferred[order]
            return (belief & sight.playable).bit_count() / max(belief.bit_count(), 1)

        best = max(reversed(sight.hands[seat]), key=chance)
        return {best: mind.inferred[best] & sight.playable} if chance(best) else {}
