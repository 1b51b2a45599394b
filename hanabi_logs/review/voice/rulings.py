"""A ruling in sentences: what happened, why nobody is blamed, or what would have been better."""

from collections.abc import Callable, Sequence
from typing import Any

from hanabi_logs.engine.words import move_name
from hanabi_logs.review.judge import evidence as records
from hanabi_logs.review.judge.evidence import Excuse, Remark
from hanabi_logs.review.judge.rulings import BetterMove, Reading, Ruling
from hanabi_logs.review.voice import departures, endings, losses
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.review.voice.corrections import misclick_text
from hanabi_logs.review.voice.counted import counted_text
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.review.voice.speaker import Speaker, with_article
from hanabi_logs.rules import MoveKind, Verdict
from hanabi_logs.wording import chance_text

# An excuse that is not listed needs no words.
_EXCUSES = {
    Excuse.OTHER_CONVENTION: (
        "But the team's next moves suggest a convention that we do not know, so nobody is blamed."
    ),
    Excuse.NOTED: "But the players' notes show that the team read it otherwise.",
    Excuse.FOCUS_DISPUTED: (
        "One player took the clue to be about the oldest card that it touched, and the other about "
        "the newest. No other clue in this game shows which rule the team had agreed on."
    ),
    Excuse.CHOP_DISPUTED: "The players may have disagreed on which card was the next discard.",
    Excuse.PLAY_OR_SAVE: "The clue could have meant either 'play it' or 'keep it'.",
    Excuse.UNKNOWN_TRICK: "The team may have a convention for this that we do not know.",
    Excuse.NO_CLEAN_MOVE: "No other move was safe.",
    Excuse.NO_WORSE: "But the safer moves score less on average, so it was a fair risk.",
    Excuse.WORTH_A_FIX: "The clue gained enough to be worth a second clue to correct it.",
    Excuse.TWO_READINGS: "The clue was correct, but a teammate could read it in another way.",
    Excuse.UNKNOWN_CARD: "But they saw a card that the log does not name, which may explain it.",
    Excuse.URGENT_CLUE: "That clue could not wait.",
    Excuse.WON_A_CLUE: "The team had no clues left, and needed one to save a teammate's card.",
    Excuse.TWIN_IN_SIGHT: "A teammate held the same card, so it may have been a signal to them.",
    Excuse.LOOKED_SPARE: "To them it looked like a spare copy.",
    Excuse.LOCKED: "Every card in their hand was clued or saved, so any discard was a risk.",
    Excuse.FEW_TURNS: "So few turns were left that a guess could be the only way to score.",
    Excuse.NOTHING_TO_LOSE: "It was their last turn, and one more strike could not end the game.",
    Excuse.KEPT_WAITING: "But that teammate had already let a turn go by without playing it.",
    Excuse.CLUE_EXPECTED: "They may have expected their teammate to give a clue instead.",
}
_WOULD_BE = {
    Verdict.MISTAKE: "a mistake",
    Verdict.INACCURACY: "an inaccuracy",
    Verdict.GAMBLE: "a gamble",
}


def ruling_text(speaker: Speaker, ruling: Ruling, readings: Sequence[Reading]) -> str:
    """Whole sentences, with neither the turn in front nor the cost behind."""
    evidence = ruling.evidence
    if isinstance(evidence, records.Plan):
        return endings.plan_text(speaker, evidence, ruling)
    if isinstance(evidence, records.LostChop):
        sentences = [losses.lost_chop(speaker, evidence, ruling)]
    else:
        sentences = [_evidence_text(speaker, ruling, readings)]
        sentences += [_EXCUSES[ruling.excuse]] if ruling.excuse in _EXCUSES else []
    is_habit = ruling.excuse is Excuse.NOT_AGREED and isinstance(evidence, records.FalseClue)
    if is_habit and len(speaker.event.touched) == 1:
        receiver = speaker.players[speaker.event.move.target]
        sentences.append(f"To {receiver}, a clue on one card usually means 'play it'.")
    if ruling.allowed_by and not isinstance(evidence, records.Misplay | records.LostChop):
        name = with_article(convention_words(ruling.allowed_by).title)
        sentences.append(f"But the conventions called for it, as {name}.{_at_stake(speaker)}")
    remark = evidence.remark if isinstance(evidence, records.Counted) else None
    if remark is Remark.PLAYABLE_DISCARDED and ruling.verdict is Verdict.UNCLASSIFIED:
        sentences.append("We cannot tell whether that was on purpose, so nobody is blamed.")
    if remark is Remark.TWIN_BURIED and ruling.better:
        sentences.append("Still, they had a better move.")
    if ruling.better:
        advice = advice_text(speaker, ruling.better)
        if speaker.event.move.is_clue:  # the other slots in the text are teammates'
            advice = advice.replace(" slot ", " their own slot ")
        sentences.append(f"Better: {advice}.")
        if isinstance(
            evidence, records.Unmarked
        ) and evidence.card not in speaker.state.would_touch(ruling.better.move):
            sentences.append("The next player could then have saved the other card.")
    return " ".join(sentences)


def _at_stake(speaker: Speaker) -> str:
    return " The team had no clues left to save a teammate's card." * (
        speaker.state.clue_tokens < 1
    )


def objection_text(ruling: Ruling) -> str:
    """Of a move that was not made. It names no card, so it gives no puzzle away."""
    words, evidence = kind_words(ruling.kind), ruling.evidence
    what = words.title[0].lower() + words.title[1:]
    sentences = [f"The review would call it {_WOULD_BE.get(ruling.verdict, 'doubtful')}: {what}."]
    if isinstance(evidence, records.Misplay | records.Counted) and evidence.chance is not None:
        is_discard = isinstance(evidence, records.Counted) and evidence.remark is Remark.LAST_COPY
        event = "being a last copy" if is_discard else "playing"
        sentences.append(f"By counting, its chance of {event} was {chance_text(evidence.chance)}.")
    return " ".join(filter(None, (*sentences, words.advice)))


def _evidence_text(speaker: Speaker, ruling: Ruling, readings: Sequence[Reading]) -> str:
    match evidence := ruling.evidence:
        case records.Misplay():
            return losses.misplay(speaker, ruling, evidence, readings)
        case records.OddDiscard():
            return losses.odd_discard(speaker, evidence, readings)
        case records.MissedPlay():
            return departures.missed_play(speaker, evidence, readings)
        case records.MissedChance():
            return departures.missed_chance(speaker, evidence, ruling.kind)
    return _SIMPLE_TEXTS[type(evidence)](speaker, evidence)


_SIMPLE_TEXTS: dict[type, Callable[[Speaker, Any], str]] = {
    records.FalseClue: departures.false_clue,
    records.BadTouch: departures.bad_touch,
    records.Misunderstanding: departures.misunderstanding,
    records.MissedSave: departures.missed_save,
    records.Unmarked: departures.unmarked,
    records.MissedFix: departures.missed_fix,
    records.DoubleDiscard: departures.double_discard,
    records.Misclick: misclick_text,
    records.LostEnding: endings.lost_ending_text,
    records.Counted: counted_text,
}


def advice_text(speaker: Speaker, better: BetterMove) -> str:
    """`play slot 2`, `clue Bob 5, which saves the green 5`."""
    move = better.move
    if move.kind in (MoveKind.PLAY, MoveKind.DISCARD):
        return move_name(speaker.state, move)
    if not (gains := clue_gains(speaker, better)):
        return f"use up the turn by cluing {speaker.clue_to(move)}"
    flaw = ", though it also touches a card that is not needed" * better.touches_spare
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
        *([f"keeps {speaker.cards(moved)} from being discarded"] if moved else []),
    ]
    return " and ".join(gains)
