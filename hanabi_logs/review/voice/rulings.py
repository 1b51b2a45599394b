"""A ruling in sentences: what happened, why nobody is blamed, or what would have been better."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.review.judge import evidence as records
from hanabi_logs.review.judge.evidence import Excuse, Remark
from hanabi_logs.review.judge.rulings import Ruling
from hanabi_logs.review.voice import departures, endings, losses
from hanabi_logs.review.voice.advice import advice_text
from hanabi_logs.review.voice.conventions import a_convention
from hanabi_logs.review.voice.corrections import misclick_text
from hanabi_logs.review.voice.counted import counted_text
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.review.voice.meanings import gist
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.wording import chance_text, listed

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
    Excuse.PLAY_OR_SAVE: "But this team may use such a clue to save any needed card.",
    Excuse.UNKNOWN_TRICK: "The team may have a convention for this that we do not know.",
    Excuse.NO_CLEAN_MOVE: "Every other move would have risked a card too, or misled a teammate.",
    Excuse.NO_WORSE: "But every safer move was worth fewer points on average, so it is no mistake.",
    Excuse.WORTH_A_FIX: "But the clue gained enough other cards to be worth that risk.",
    Excuse.UNKNOWN_CARD: "But they saw a card that the log does not name, which may explain it.",
    Excuse.URGENT_CLUE: "That clue could not wait.",
    Excuse.WON_A_CLUE: (
        "But the team had no clue tokens, and the discard won one back to save a teammate's card."
    ),
    Excuse.TWIN_IN_SIGHT: "A teammate held the same card, so it may have been a signal to them.",
    Excuse.LOOKED_SPARE: "To them it looked like a spare copy.",
    Excuse.NEARLY_SURE: "But it was all but sure to play, so that is no fault.",
    Excuse.LOCKED: "Every card in their hand was clued or saved, so any discard was a risk.",
    Excuse.FEW_TURNS: "So few turns were left that a guess could be the only way to score.",
    Excuse.NOTHING_TO_LOSE: "It was their last turn, and one more strike could not end the game.",
    Excuse.KEPT_WAITING: (
        "But that teammate had let a turn go by without playing it, so this was a fair guess."
    ),
    Excuse.CLUE_EXPECTED: "They may have expected their teammate to give a clue instead.",
}
_WOULD_BE = {
    Verdict.MISTAKE: "a mistake",
    Verdict.INACCURACY: "an inaccuracy",
    Verdict.GAMBLE: "a gamble",
}


def ruling_text(speaker: Speaker, ruling: Ruling, led_to: Sequence[int] = ()) -> str:
    """Whole sentences, with neither the turn in front nor the cost behind.

    `led_to` has the later turns whose findings follow from this one.
    """
    evidence = ruling.evidence
    if isinstance(evidence, records.Plan) and ruling.better:
        return endings.plan_text(speaker, evidence, ruling.better)
    sentences = [
        _evidence_text(speaker, ruling),
        _harm_done(map(speaker.at, led_to)),
        *_why_not_blamed(speaker, ruling),
    ]
    if ruling.better:
        sentences += _better_move(speaker, ruling, ruling.better)
    return " ".join(filter(None, sentences))


def _why_not_blamed(speaker: Speaker, ruling: Ruling) -> Iterator[str]:
    evidence = ruling.evidence
    if isinstance(evidence, records.LostChop):
        return  # its own text says so
    if ruling.excuse in _EXCUSES:
        yield _EXCUSES[ruling.excuse]
    if ruling.allowed_by and not isinstance(evidence, records.Misplay):
        yield _allowed_text(speaker, ruling.allowed_by)
    if _remark(ruling) is Remark.PLAYABLE_DISCARDED and ruling.verdict is Verdict.UNCLASSIFIED:
        yield "We cannot tell whether that was on purpose, so nobody is blamed."


def _harm_done(later: Iterable[Speaker]) -> str:
    states = ((one, one.replay.states[one.turn]) for one in later)
    harms = [
        f"on turn {one.turn} {one.mover} {one.deed}{_mistaken_for(one)}"
        for one, after in states
        if one.event.misplayed or after.max_score < one.state.max_score
    ]
    return f"As a result, {listed(harms)}." if harms else ""


def _mistaken_for(speaker: Speaker) -> str:
    decision = speaker.decision
    if decision is None or decision.last.card not in decision.expected.plays:
        return ""
    return f", thinking that it was {speaker.one_of(decision.before.inferred[decision.card])}"


def _better_move(speaker: Speaker, ruling: Ruling, move: Move) -> Iterator[str]:
    evidence = ruling.evidence
    if _remark(ruling) is Remark.TWIN_BURIED:
        was_clued = speaker.event.move.target in speaker.state.touched
        yield f"Still, {'a clue had marked the card' if was_clued else 'the risk was avoidable'}."
    yield advice_text(speaker, move)
    if isinstance(evidence, records.Unmarked | records.MissedSave) and move.is_clue:
        yield _indirect_save(speaker, evidence.card, move)


def _indirect_save(speaker: Speaker, card: Order, clue: Move) -> str:
    """How a clue keeps a card that it does not touch."""
    if speaker.decision is None or card in speaker.state.would_touch(clue):
        return ""
    holder, seat = speaker.holder(card), speaker.decision.sight.holders[card]
    after = speaker.decision.expected.appraise(clue).after
    if after.is_busy(seat):
        return f"{holder} then has another move, so the {speaker.card(card)} is safe for now."
    if after.chop(seat) == card and speaker.state.clue_tokens >= 2:
        return f"The next player could then have saved the {speaker.card(card)}."
    return ""


def _remark(ruling: Ruling) -> Remark | None:
    return ruling.evidence.remark if isinstance(ruling.evidence, records.Counted) else None


def _allowed_text(speaker: Speaker, convention: str) -> str:
    no_token = " No clue token was left to say so." * (speaker.state.clue_tokens < 1)
    if speaker.meant and not speaker.event.move.is_clue:
        return f"But that was an agreed signal, {gist(speaker, speaker.meant)}.{no_token}"
    name = a_convention(convention)
    return f"But the conventions put that move first, as {name}."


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


def _evidence_text(speaker: Speaker, ruling: Ruling) -> str:
    match evidence := ruling.evidence:
        case records.Misplay():
            return losses.misplay(speaker, ruling, evidence)
        case records.MissedPlay():
            return departures.missed_play(speaker, ruling, evidence)
        case records.OddDiscard():
            return losses.odd_discard(speaker, ruling, evidence)
        case records.LostChop():
            return losses.lost_chop(speaker, ruling, evidence)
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
