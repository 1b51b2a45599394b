"""When a player who shows the link passes, they saw it in a later hand too, whose holder plays."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.promises import Link, Via


class AmbiguousFinesse(Convention):
    name = "ambiguous_finesse"

    def relink(self, snag: Snag) -> list[Link] | None:
        link, promise, table = snag.link, snag.promise, snag.mind.table
        if snag.trouble is not Trouble.PASSED or link.via is not Via.FINESSE:
            return None
        if promise.meant is None or link not in promise.meant.links or link.seat == promise.giver:
            return None
        seats = table.seats_after(promise.giver)
        if table.seat == promise.receiver or table.seat not in seats[seats.index(link.seat) + 1 :]:
            return None
        return snag.next_link(table.seat, Via.FINESSE, self.name)
