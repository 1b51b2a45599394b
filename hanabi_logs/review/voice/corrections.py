"""What the team has said that its moves meant."""

from collections.abc import Iterator, Sequence

from hanabi_logs.conventions.model.correction import MISCLICK, PLAIN, Correction
from hanabi_logs.review.judge.evidence import Misclick
from hanabi_logs.review.judge.hearing import Hearing
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.wording import listed


def meaning_text(correction: Correction) -> str:
    """`a bluff`, `a misclick`, `no signal`."""
    if correction.meaning == PLAIN:
        return "no signal"
    return a_convention(correction.meaning)


def corrections_notes(hearing: Hearing, corrections: Sequence[Correction]) -> Iterator[str]:
    applied = [one for one in corrections if _is_applied(hearing, one)]
    if applied:
        yield f"The team's corrections: {_listed(applied)}."
    if left := [one for one in corrections if one not in applied]:
        yield f"The team says that {_listed(left)}, but this review cannot read the game so."


def misclick_text(speaker: Speaker, evidence: Misclick) -> str:
    deed = f"{speaker.mover} {speaker.deed}"
    if evidence.turn == speaker.turn:
        return f"{deed}. The team says that this was a misclick."
    misclick = speaker.at(evidence.turn).dated_move
    return f"{deed}, and could not know that {misclick} was a misclick."


def _is_applied(hearing: Hearing, correction: Correction) -> bool:
    """Other conventions, or an earlier correction, can leave a move without that meaning."""
    if correction.meaning in (MISCLICK, PLAIN):
        return True
    meant = hearing.readings[correction.turn].interpretation if hearing.readings else None
    return meant is not None and correction.fits(meant)


def _listed(corrections: Sequence[Correction]) -> str:
    return listed([f"turn {one.turn} was {meaning_text(one)}" for one in corrections])
