"""Clues that misled, and saves, fixes and plays that were not made."""

from collections.abc import Sequence

from hanabi_logs.engine.words import clue_name
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    ExposedChop,
    FalseClue,
    MissedFix,
    MissedPlay,
    MissedSave,
    Misunderstanding,
)
from hanabi_logs.review.judge.rulings import Reading
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.review.voice.speaker import Speaker, with_article
from hanabi_logs.wording import listed


def false_clue(speaker: Speaker, evidence: FalseClue) -> str:
    focus = evidence.focus
    if evidence.promised is not None:
        text = (
            f"{speaker.move} marked {speaker.slot(focus)} as {speaker.one_of(evidence.promised)}, "
            f"but {speaker.mover} could see that it was the {speaker.card(focus)}."
        )
    else:
        why = _why_unplayable(speaker, focus)
        text = f"{speaker.move} pointed at the {speaker.card(focus)} in {speaker.slot(focus)}{why}."
    if (misled := evidence.misled) is not None:
        text += (
            f" Reading it, {speaker.holder(misled)} would play {speaker.slot(misled)}, "
            f"the {speaker.card(misled)}."
        )
    return text


def _why_unplayable(speaker: Speaker, order: int) -> str:
    card, state = speaker.state.cards[order], speaker.state
    if card is None or state.playable >> card & 1:
        return ""
    if state.needed >> card & 1:
        return ", which was not playable yet"
    is_played = any(card in stack for stack in state.stacks)
    return ", which had been played already" if is_played else ", which a lost card had cut off"


def bad_touch(speaker: Speaker, evidence: BadTouch) -> str:
    card, twin = evidence.card, evidence.twin
    text = f"{speaker.move} touched the {speaker.card(card)} in {speaker.slot(card)}"
    if twin is not None and speaker.state.holder(twin) == speaker.seat:
        knew = "could not name" if evidence.is_hidden else "knew from the clues"
        return (
            f"{text}. Its twin was {speaker.mover}'s own {speaker.slot(twin)}, which they {knew}."
        )
    if twin is not None:
        text += f", a duplicate of {speaker.holder(twin)}'s {speaker.slot(twin)}"
    else:
        text += _why_unplayable(speaker, card)
    return f"{text}. A touched card is taken to be needed, so it would be played unless fixed."


def misunderstanding(speaker: Speaker, evidence: Misunderstanding) -> str:
    card = evidence.card
    return (
        f"{speaker.move} was true from {speaker.mover}'s seat. But {speaker.holder(card)} saw "
        f"other cards, and was left taking the {speaker.card(card)} in {speaker.slot(card)} for "
        f"{speaker.one_of(evidence.believed)}."
    )


def missed_save(speaker: Speaker, evidence: MissedSave) -> str:
    card, state = evidence.card, speaker.state
    identity = state.cards[card]
    if identity is not None and state.critical >> identity & 1:
        chop = speaker.the(card)
    else:
        is_playable = identity is not None and state.playable >> identity & 1
        chop = with_article(f"{'playable ' * is_playable}{speaker.card(card)}")
        chop += ", with no other in sight"
    text = f"{speaker.holder(card)}'s next discard was {chop}. {speaker.mover} could see it"
    if speaker.event.move.is_clue and state.clue_tokens < 2:
        text += f", but spent the last clue on {speaker.players[speaker.event.move.target]}."
    else:
        text += f" and had {speaker.tokens}, but {speaker.deed}."
    if evidence.owed_blind_play:
        text += " The blind play that was asked for could have waited a round."
    if evidence.is_delay:
        names = listed([clue_name(speaker.variant, clue) for clue in evidence.clues], "or")
        text += f" No clue saves it, but {names} keeps it for now, by giving them a card to play."
    return text


def exposed_chop(speaker: Speaker, evidence: ExposedChop) -> str:
    return (
        f"Once {speaker.mover} had {speaker.deed}, {speaker.holder(evidence.card)} had nothing to "
        f"do but discard, and the chop had moved on to {speaker.the(evidence.card)}, as "
        f"{speaker.mover} could see."
    )


def missed_fix(speaker: Speaker, evidence: MissedFix) -> str:
    card = evidence.card
    return (
        f"{speaker.holder(card)} was about to play the {speaker.card(card)} in "
        f"{speaker.slot(card)} as {speaker.one_of(evidence.believed)}. {speaker.mover} could see "
        f"that and had {speaker.tokens} for a fix, but {speaker.deed}."
    )


def missed_play(speaker: Speaker, evidence: MissedPlay, readings: Sequence[Reading]) -> str:
    card, turn = evidence.card, evidence.clue_turn
    what = f"the {speaker.card(card)} in {speaker.slot(card)}"
    instead = f"With {speaker.tokens} left, {speaker.mover} {speaker.deed} instead."
    name = readings[turn].convention if turn else None
    if turn is None or name is None:
        return f"{speaker.mover} was due to play {what}, so nobody expected a discard. {instead}"
    blind = " blind" * (card not in speaker.state.touched)
    return (
        f"{speaker.at(turn).dated_move} was {with_article(convention_words(name).title)}: it asked "
        f"{speaker.mover} to play {what}{blind}. {instead}"
    )


def double_discard(speaker: Speaker, evidence: DoubleDiscard) -> str:
    previous, risked = speaker.at(speaker.turn - 1), speaker.variant.card_name(evidence.risked)
    if evidence.was_warning:
        cause = f"{previous.mover} had just discarded in place of a play, as a warning."
    else:
        lost = with_article(risked)
        cause = f"{previous.mover} had just lost {lost}, and the chop could be its twin."
    return f"{speaker.mover} {speaker.deed} with {speaker.tokens} in hand. {cause}"
