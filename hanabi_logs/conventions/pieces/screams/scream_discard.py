"""Discarding the chop, with a known play or known trash in hand, warns the next player."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.action import PlayOrDiscard
from hanabi_logs.conventions.model.convention import Convention
from hanabi_logs.conventions.model.duty import Duty
from hanabi_logs.conventions.model.interpretation import Interpretation, Precedence, Purpose
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.pieces.screams.shared import is_chop_at_stake, scream, skipped_play


class ScreamDiscard(Convention):
    name, title = "scream_discard", "scream discard"
    level, section = 7, "the-scream-discard-chop-move-sdcm"
    also_in = ("bga",)

    def read_discard(self, discard: PlayOrDiscard) -> Iterator[Interpretation]:
        before, following = discard.before, discard.next_player
        if discard.card != before.chop(discard.mover) or discard.card in before.trash(
            discard.mover
        ):
            return
        if not discard.switches.screams_move_chop:
            if discard.sure_plays:
                yield Interpretation(Purpose.CHOP_MOVE, self.name, warned=(following,))
            return
        is_last_resort = before.sight.tokens < 1 + before.is_locked(following)
        touched_trash = before.sight.touched.intersection(before.trash(discard.mover))
        if is_last_resort and (skipped_play(discard) or touched_trash):
            # Most people who discard so only want a clue back, and their teammates know it.
            precedence = Precedence.ON_REACTION if before.rules.is_guess else Precedence.ORDINARY
            yield from (s._replace(precedence=precedence) for s in scream(discard, self.name))

    def excuses(self, duty: Duty, before: Mind, after: Mind) -> bool:
        """Only a chop that is worth the warning excuses it, whether or not it will be heard."""
        last, following = after.sight.last, after.sight.to_move
        assert last is not None
        is_last_resort = before.sight.tokens < 1 + before.is_locked(following)
        return (
            duty in (Duty.PLAY, Duty.USUAL_DISCARD)
            and last.is_discard
            and last.card == before.chop(last.seat)
            and (is_last_resort or not before.rules.switches.screams_move_chop)
            and is_chop_at_stake(before, following)
        )

    def bans_discard(self, mind: Mind) -> bool:
        return mind.sight.to_move in mind.warned
