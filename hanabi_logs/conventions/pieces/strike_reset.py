"""A strike undoes the plays asked for since the error. After a failed prompt, play blind."""

from hanabi_logs.conventions.beliefs.convention import Convention
from hanabi_logs.conventions.beliefs.following import Snag, Trouble
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Link, Via
from hanabi_logs.engine import Event


class StrikeReset(Convention):
    name = "strike_reset"

    def relink(self, snag: Snag) -> list[Link] | None:
        link = snag.link
        if link.via is not Via.PROMPT or snag.trouble is not Trouble.MISPLAYED:
            return None
        if link.seat == snag.promise.receiver:
            return None
        return snag.next_link(link.seat, Via.FINESSE, self.name)

    def observe(self, before: Mind, mind: Mind, event: Event) -> None:
        if not event.misplayed:
            return
        errors = [p.turn for p in before.promises if p.focus == event.move.target]
        if errors:
            mind.promises = tuple(
                promise
                for promise in mind.promises
                if promise.turn < errors[0] or not any(r.blind_plays for r in promise.believed)
            )
