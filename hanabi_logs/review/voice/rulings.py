"""A ruling in sentences: what happened, why nobody is blamed, or what would have been better."""

from collections.abc import Sequence

from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge import evidence as records
from hanabi_logs.review.judge.evidence import Excuse
from hanabi_logs.review.judge.rulings import BetterMove, Reading, Ruling
from hanabi_logs.review.voice import departures, endings, losses
from hanabi_logs.review.voice.corrections import misclick_text
from hanabi_logs.review.voice.counted import counted_text
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import MoveKind

_EXCUSES = {
    Excuse.OTHER_CONVENTION: "The team's moves suggest a meaning that these conventions lack.",
    Excuse.NOTED: "But the players' notes show that the team read it otherwise.",
    Excuse.FOCUS_DISPUTED: (
        "One of the two went by the chop and the other by the newest card, and no other clue in "
        "this game shows which the team had agreed on."
    ),
    Excuse.CHOP_DISPUTED: "The team may not have agreed on which card was the chop.",
    Excuse.PLAY_OR_SAVE: "The clue could be a play or a save.",
    Excuse.NO_CLEAN_MOVE: "No other move was safe.",
    Excuse.WORTH_A_FIX: "The clue gained enough to be worth a fix.",
    Excuse.OTHER_READING: "It was true as meant, but from another seat it read otherwise.",
    Excuse.UNKNOWN_CARD: "But they saw a card that the log does not name, which may explain it.",
    Excuse.URGENT_CLUE: "That clue could not wait.",
    Excuse.WON_A_CLUE: "That won back a clue, which the team needed.",
    Excuse.MAY_BE_SIGNAL: "It may have been a signal.",
    Excuse.NO_PROMISE: "But that clue was no play or save that we can read.",
    Excuse.LOOKED_SPARE: "From their seat it looked like a spare copy.",
    Excuse.TOO_LATE: "But it was too late to play it.",
    Excuse.CONNECTION_PASSED: "But its holder had let a turn go by without playing it.",
}


def ruling_text(speaker: Speaker, ruling: Ruling, readings: Sequence[Reading]) -> str:
    """Whole sentences, with neither the turn in front nor the cost behind."""
    if isinstance(ruling.evidence, records.LostChop):
        return losses.lost_chop(speaker, ruling.evidence, ruling)
    if isinstance(ruling.evidence, records.Plan):
        return endings.plan_text(speaker, ruling.evidence, ruling)
    sentences = [_evidence_text(speaker, ruling.evidence, readings)]
    if ruling.excuse:
        sentences.append(_EXCUSES[ruling.excuse])
    if ruling.better:
        sentences.append(f"Better: {advice_text(speaker, ruling.better)}.")
    return " ".join(sentences)


def _evidence_text(
    speaker: Speaker, evidence: records.Evidence, readings: Sequence[Reading]
) -> str:
    match evidence:
        case records.Misplay():
            return losses.misplay(speaker, evidence, readings)
        case records.OddDiscard():
            return losses.odd_discard(speaker, evidence, readings)
        case records.MissedPlay():
            return departures.missed_play(speaker, evidence, readings)
        case records.Misclick():
            return misclick_text(speaker, evidence)
        case records.LostEnding():
            return endings.lost_ending_text(speaker, evidence)
        case records.Counted():
            return counted_text(speaker, evidence)
    return _departure_text(speaker, evidence)


def _departure_text(speaker: Speaker, evidence: records.Evidence) -> str:
    match evidence:
        case records.FalseClue():
            return departures.false_clue(speaker, evidence)
        case records.BadTouch():
            return departures.bad_touch(speaker, evidence)
        case records.Misunderstanding():
            return departures.misunderstanding(speaker, evidence)
        case records.MissedSave():
            return departures.missed_save(speaker, evidence)
        case records.ExposedChop():
            return departures.exposed_chop(speaker, evidence)
        case records.MissedFix():
            return departures.missed_fix(speaker, evidence)
    assert isinstance(evidence, records.DoubleDiscard)
    return departures.double_discard(speaker, evidence)


def advice_text(speaker: Speaker, better: BetterMove) -> str:
    """`play slot 2`, `clue Bob 5, which saves the green 5`."""
    move = better.move
    if move.kind in (MoveKind.PLAY, MoveKind.DISCARD):
        return move_name(speaker.state, move)
    if not (gains := clue_gains(speaker, better)):
        return f"stall by cluing {speaker.clue_to(move)}"
    flaw = ", though it touches a spare card too" * better.touches_spare
    return f"clue {speaker.clue_to(move)}, which {gains}{flaw}"


def clue_gains(speaker: Speaker, better: BetterMove) -> str:
    """`gets the red 2 played and saves the red 5`; empty if the clue only passes the turn."""
    touched = speaker.state.would_touch(better.move)
    kept = [order for order in better.kept if order not in better.plays]
    saved, moved = [o for o in kept if o in touched], [o for o in kept if o not in touched]
    gains = [
        *([f"stops a misplay of {speaker.cards(better.fixed)}"] if better.fixed else []),
        *([f"gets {speaker.cards(better.plays)} played"] if better.plays else []),
        *([f"saves {speaker.cards(saved)}"] if saved else []),
        *([f"chop moves {speaker.cards(moved)}"] if moved else []),
    ]
    return " and ".join(gains)
