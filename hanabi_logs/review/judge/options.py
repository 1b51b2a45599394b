"""Whether a clue that a mover could have given is sound, from their seat alone."""

from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.review.judge.remedies import is_about_to_lose
from hanabi_logs.review.judge.rulings import Soundness


class ClueOption(NamedTuple):
    appraisal: Appraisal
    soundness: Soundness
    unsaved: Order | None  # the last copy that the next player would then discard


def weighed(clue: Appraisal) -> ClueOption:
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
