"""Playing a known card in the middle of a layered finesse asks for the card above it."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.interpretation import Interpretation, Via
from hanabi_logs.conventions.pieces.priority.shared import calls_for_next


class PausedPriorityFinesse(Convention):
    name, title = "paused_priority_finesse", "paused priority finesse"
    level, section = 25, "the-paused-priority-finesse"
    is_rare = True

    def read_play(self, play: PlayOrDiscard) -> Iterator[Interpretation]:
        is_known = play.was_touched and play.belief == 1 << play.identity
        if is_known and play.card not in play.before.asked and _is_amid_layers(play):
            yield from calls_for_next(play, self.name)


def _is_amid_layers(play: PlayOrDiscard) -> bool:
    """Whether the mover has played one layer of a finesse, and not yet the card asked for."""
    before = earlier = play.before
    owed = [link for order in play.sure_plays if (link := before.asked.get(order))]
    if not owed or owed[0].via is not Via.FINESSE:
        return False
    for _ in before.sight.hands:
        earlier = earlier.previous or earlier
    gone = (link for order, link in earlier.asked.items() if order not in before.sight.holders)
    return any(link.seat == play.mover and link.identities == owed[0].identities for link in gone)
