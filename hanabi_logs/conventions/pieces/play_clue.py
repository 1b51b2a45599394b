"""The focus is playable, now or once its links are played. On the chop it may be a save instead."""

from hanabi_logs.conventions.beliefs.clue import Clue
from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.promises import Meaning, Promise, Reading, Sense
from hanabi_logs.conventions.beliefs.search import receiver_readings, true_reading
from hanabi_logs.conventions.beliefs.table import ONLOOKER
from hanabi_logs.rules import IdentitySet, identities_in


class PlayClue(Convention):
    name = "play_clue"

    def read(self, clue: Clue) -> Meaning | None:
        table, focus = clue.table, clue.focus
        candidates = table.possible[focus] & clue.unclaimed or table.possible[focus] & table.needed
        readings = tuple(r for c in identities_in(candidates) for r in receiver_readings(clue, c))
        saves = _saves(clue, readings) & candidates
        if saves:
            readings = tuple(reading for reading in readings if not reading.strain)
        promise = Promise(
            table.turn, clue.giver, clue.receiver, focus, table.next_order, saves, readings, None
        )
        is_save = table.is_among(focus, saves & ~table.playable)
        if table.seat != clue.receiver and not is_save:
            promise = _with_truth(clue, promise)
        if not promise.inferred:
            return None
        if table.seat == clue.receiver:
            is_save = bool(saves & ~table.playable)
        return Meaning(Sense.SAVE if is_save else Sense.PLAY, promise=promise)


def _saves(clue: Clue, readings: tuple[Reading, ...]) -> IdentitySet:
    if clue.focus != clue.chop:
        return 0
    if not clue.profile.switches.early_saves and readings and clue.before.plays(clue.receiver):
        return 0
    return clue.saves


def _with_truth(clue: Clue, promise: Promise) -> Promise:
    """Add the true reading. If it runs through this seat's hand, the receiver sees that it does."""
    seat = clue.giver if clue.table.seat == ONLOOKER else clue.table.seat
    meant = true_reading(clue, seat, promise)
    readings = promise.readings
    if meant and seat != clue.giver and any(link.seat == seat for link in meant.links):
        readings = (*(r for r in readings if r.identity != meant.identity), meant)
    return promise._replace(meant=meant, readings=readings)
