"""Each clue that a mover could have given, weighed from their seat alone."""

from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.review.judge.remedies import is_about_to_lose, worth
from hanabi_logs.review.judge.rulings import Soundness

_BEST_FIRST = (Soundness.SOUND, Soundness.RISKY, Soundness.WASTEFUL, Soundness.UNSOUND)


class ClueOption(NamedTuple):
    appraisal: Appraisal
    soundness: Soundness
    unsaved: Order | None  # the last copy that the next player would then discard


def options_of(decision: Decision) -> list[ClueOption]:
    """The legal clues that touch a card, to hands that the log shows whole. The best is first."""
    sight = decision.sight
    seats = (
        seat
        for seat in sight.seats_after(decision.seat)
        if all(sight.cards[order] is not None for order in sight.hands[seat])
    )
    options = [_weighed(clue) for seat in seats for clue in decision.clues_to(seat)]
    return sorted(options, key=lambda o: (_BEST_FIRST.index(o.soundness), -worth(o.appraisal)))


def _weighed(clue: Appraisal) -> ClueOption:
    mind, following = clue.after, clue.after.sight.to_move
    unsaved = mind.chop(following) if is_about_to_lose(mind, following) else None
    if not clue.is_true or clue.bad_touches:
        soundness = Soundness.UNSOUND
    elif unsaved is not None or clue.maybe_mine:
        soundness = Soundness.RISKY
    elif clue.has_value or clue.purpose is Purpose.STALL:
        soundness = Soundness.SOUND
    else:
        soundness = Soundness.WASTEFUL
    return ClueOption(clue, soundness, unsaved)
