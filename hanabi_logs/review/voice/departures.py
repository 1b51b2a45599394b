"""Clues that misled, and saves, fixes and plays that were not made."""

from collections.abc import Sequence

from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.review.judge.evidence import (
    BadTouch,
    DoubleDiscard,
    FalseClue,
    MissedChance,
    MissedFix,
    MissedPlay,
    MissedSave,
    Misunderstanding,
    Unmarked,
)
from hanabi_logs.review.judge.rulings import Kind, Reading
from hanabi_logs.review.voice.meanings import BLIND_PLAY_RULE
from hanabi_logs.review.voice.speaker import Speaker, with_article
from hanabi_logs.rules import MoveKind
from hanabi_logs.wording import listed


def false_clue(speaker: Speaker, evidence: FalseClue) -> str:
    focus, holder = evidence.focus, speaker.holder(evidence.focus)
    if evidence.promised is not None:
        text = (
            f"{speaker.move} would make {holder} think that their {speaker.slot(focus)} was "
            f"{speaker.one_of(evidence.promised)}, but {speaker.mover} could see that it was the "
            f"{speaker.card(focus)}."
        )
    else:
        why = _why_unplayable(speaker, focus)
        text = f"{speaker.move} pointed at the {speaker.card(focus)} in {speaker.slot(focus)}{why}."
    if (misled := evidence.misled) is not None:
        text += (
            f" By the conventions, {speaker.holder(misled)} would take the clue to mean that their "
            f"own {speaker.slot(misled)} could be played. But that was the {speaker.card(misled)}."
        )
    return text


def _why_unplayable(speaker: Speaker, order: int) -> str:
    card, state = speaker.state.cards[order], speaker.state
    if card is None or state.playable >> card & 1:
        return ""
    if state.needed >> card & 1:
        return ", which was not playable yet"
    if any(card in stack for stack in state.stacks):
        return ", which had been played already"
    return ", which could never be played, as a lower card was lost"


def bad_touch(speaker: Speaker, evidence: BadTouch) -> str:
    card, twin, mover = evidence.card, evidence.twin, speaker.mover
    text = f"{speaker.move} touched the {speaker.card(card)} in {speaker.slot(card)}"
    if twin is not None and speaker.state.holder(twin) == speaker.seat:
        knew = "had no way to know that" if evidence.is_hidden else "knew that from earlier clues"
        return f"{text}. {mover} held another copy in {speaker.slot(twin)}, and {knew}."
    if twin is not None:
        text += f", a second copy of the card in {speaker.holder(twin)}'s {speaker.slot(twin)}"
    else:
        text += _why_unplayable(speaker, card)
    return (
        f"{text}. Players assume that every clued card is needed, so it could be misplayed later."
    )


def misunderstanding(speaker: Speaker, evidence: Misunderstanding) -> str:
    card = evidence.card
    return (
        f"{speaker.move} made sense from what {speaker.mover} could see. But "
        f"{speaker.holder(card)} sees other cards, and by the conventions had to conclude that "
        f"their {speaker.slot(card)} was {speaker.one_of(evidence.believed)}. "
        f"It was the {speaker.card(card)}."
    )


def missed_save(speaker: Speaker, evidence: MissedSave) -> str:
    card, state, holder = evidence.card, speaker.state, speaker.holder(evidence.card)
    identity = state.cards[card]
    if identity is not None and state.critical >> identity & 1:
        name = speaker.the(card)
    else:
        is_playable = identity is not None and state.playable >> identity & 1
        name = with_article(f"{'playable ' * is_playable}{speaker.card(card)}")
        name += ", with no other copy in sight"
    if evidence.is_exposed:
        return (
            f"{speaker.mover} {speaker.deed}. That left {holder} with nothing to do but discard, "
            f"and the next card to go was {name}, as {speaker.mover} could see."
        )
    text = f"{holder}'s next discard was {name}. {_instead(speaker, 'could see it')}"
    return text + " That play could have waited a round." * evidence.was_blind


def unmarked(speaker: Speaker, evidence: Unmarked) -> str:
    card = evidence.card
    which = speaker.the(card).removeprefix("the ")
    identity = speaker.state.cards[card]
    is_playable = identity is not None and speaker.state.playable >> identity & 1
    seen = f"{speaker.holder(card)}'s {which} was {'playable and ' * is_playable}unmarked"
    return _instead(speaker, f"could see that {seen},")


def _instead(speaker: Speaker, could_see: str) -> str:
    move = speaker.event.move
    if move.is_clue and speaker.state.clue_tokens < 2:
        spent = f"spent the last clue on other cards, by cluing {speaker.clue_to(move)}"
        return f"{speaker.mover} {could_see.removesuffix(',')}, but {spent}."
    return f"{speaker.mover} {could_see} and had {speaker.tokens}, but {speaker.deed}."


def missed_fix(speaker: Speaker, evidence: MissedFix) -> str:
    card = evidence.card
    return (
        f"{speaker.holder(card)} would next misplay the {speaker.card(card)} in "
        f"{speaker.slot(card)}, thinking that it was {speaker.one_of(evidence.believed)}. "
        f"{_instead(speaker, 'could see that')}"
    )


def missed_play(speaker: Speaker, evidence: MissedPlay, readings: Sequence[Reading]) -> str:
    card, turn, mover = evidence.card, evidence.clue_turn, speaker.mover
    what = f"the {speaker.card(card)} in {speaker.slot(card)}"
    instead = f"{mover} {speaker.deed} instead."
    if speaker.event.move.kind == MoveKind.DISCARD:
        instead += " Teammates do not expect a discard from someone who has a card to play."
    meant = readings[turn].interpretation if turn else None
    if turn is None or meant is None or meant.purpose is Purpose.SAVE:
        return f"{mover} knew enough to play {what}. {instead}"
    why = f" {BLIND_PLAY_RULE}" * (card in meant.blind_plays and meant.purpose is Purpose.PLAY)
    how = ", without a clue on it" * (card not in speaker.state.touched and not why)
    return f"{speaker.at(turn).dated_move} asked {mover} to play {what}{how}.{why} {instead}"


def double_discard(speaker: Speaker, evidence: DoubleDiscard) -> str:
    previous, risked = speaker.at(speaker.turn - 1), speaker.variant.card_name(evidence.risked)
    if evidence.was_warning:
        cause = "had just discarded instead of playing, as a warning not to discard"
    else:
        cause = f"had just lost {with_article(risked)}, and this card could have been the last one"
    return f"{speaker.mover} had {speaker.tokens}, but {speaker.deed}. {previous.mover} {cause}."


def missed_chance(speaker: Speaker, evidence: MissedChance, kind: Kind) -> str:
    card, turns, mover = evidence.card, evidence.turns, speaker.mover
    when = f"turn{'s' * (len(turns) > 1)} {listed([*map(str, turns)])}"
    until = f"until turn {evidence.until}" if evidence.until else "to the end"
    if kind is Kind.PLAY_PUT_OFF:
        text = f"{mover} knew enough to play the {speaker.card(card)}, but held it {until}. "
        return f"{text}Playing it was the better move on {when}."
    if kind is Kind.FINESSE_NOT_GIVEN:
        return (
            f"{mover} {speaker.deed}, but could have got more cards played with one clue (a "
            f"finesse). {BLIND_PLAY_RULE} Here that was {speaker.holder(card)}, with the "
            f"{speaker.card(card)}."
        )
    return (
        f"{speaker.holder(card)}'s {speaker.card(card)} was playable, and had no clue, from turn "
        f"{evidence.since} {until}. A clue for it was the better move on {when}. "
        f"{mover} could have given it here."
    )
