"""If a bluff looks like a finesse on some card, that card is already touched in another hand."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.clue import Clue
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.touches import may_hold
from hanabi_logs.conventions.pieces.bluffs.shared import bluff_targets, connects


class GoodTouchBluff(Convention):
    name, title = "good_touch_bluff", "good touch bluff"
    level, section = 13, "the-good-touch-bluff"
    is_rare = True

    def read_clue(self, clue: Clue) -> Iterator[Interpretation]:
        """The bluff, for a viewer who may hold that card. Others see a plain bluff."""
        bluffed = clue.next_player
        if clue.viewer in (clue.giver, bluffed, clue.receiver) or clue.rank is None:
            return
        call = clue.signal(clue.finesse_position(bluffed), self.name)
        played = clue.seen(call.order) if call else None
        if call is None or played is None or not connects(clue, call.order):
            return
        seeming, target = clue.sight.stack_order.next_up[played], bluff_targets(clue)
        held = [o for o in may_hold(clue.plain, clue.viewer, seeming) if clue.could_be(o) & seeming]
        if held and target and target != seeming:
            yield Interpretation(
                Purpose.BLUFF,
                self.name,
                clue.focus,
                target,
                (call,),
                Precedence.ON_REACTION,
                notes=((held[0], seeming),) if len(held) == 1 else (),
            )
