"""A clue that was not given: what it would have meant, gained and risked."""

from collections.abc import Iterator

from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import settled_belief
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.review.judge.options import ClueOption
from hanabi_logs.review.judge.rulings import BetterMove
from hanabi_logs.review.voice.meanings import gist_sentence, no_meaning_text
from hanabi_logs.review.voice.rulings import clue_gains
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.wording import listed


def option_meaning(speaker: Speaker, clue: Appraisal) -> str:
    if clue.meant:
        return gist_sentence(speaker, clue.meant)
    assert clue.focus is not None
    return no_meaning_text(speaker, clue.focus)


def gains_text(speaker: Speaker, clue: Appraisal) -> str:
    """What it gets beyond its focus. Nothing is claimed for a clue with no meaning."""
    plays = tuple(o for o in clue.plays if speaker.state.holder(o) != speaker.event.seat)
    gains = clue_gains(speaker, BetterMove(clue.clue, plays, clue.kept, clue.fixed))
    is_news = {*plays, *clue.kept, *clue.fixed} != {clue.focus}
    return f"It {gains}." if gains and clue.meant and is_news else ""


def flaws_text(speaker: Speaker, option: ClueOption) -> str:
    return " ".join((*_misreadings(speaker, option.appraisal), *_risks(speaker, option)))


def _misreadings(speaker: Speaker, clue: Appraisal) -> Iterator[str]:
    after = clue.after
    # A player's first wrong belief is enough; the rest would hang on how that turned out.
    wrong = sorted({*clue.misread, *clue.misplays}, key=lambda order: (order == clue.focus, order))
    for order in {speaker.state.holder(order): order for order in wrong}.values():
        holder, card = speaker.holder(order), f"the {speaker.card(order)} in {speaker.slot(order)}"
        if order not in clue.misread:
            yield f"{holder} would think that it asks them to play {card}."
            continue
        message = after.heard if order == clue.focus else None
        belief = settled_belief(after, message) if message else after.inferred[order]
        strike = ", and misplay it" * (order in clue.misplays)
        taken = speaker.one_of(belief & after.sight.needed)
        yield f"{holder} would take {card} for {taken}{strike}."
    if clue.is_unclear and clue.meant:
        yield "From another seat it reads otherwise, so a card that it needs would not be played."


def _risks(speaker: Speaker, option: ClueOption) -> Iterator[str]:
    clue = option.appraisal
    for order in clue.bad_touches:
        is_trash = not clue.after.sight.is_among(order, clue.after.sight.needed)
        why = "trash" if is_trash else "a duplicate"
        yield f"It touches the {speaker.card(order)} in {speaker.slot(order)}, which is {why}."
    if clue.maybe_mine:
        cards = listed([speaker.card(order) for order in clue.maybe_mine], "or")
        yield f"{speaker.mover} may already hold a clued {cards}."
    if (chop := option.unsaved) is not None:
        yield f"{speaker.holder(chop)} would then discard {speaker.the(chop)}."
    if clue.is_true and not clue.has_value and clue.purpose is not Purpose.STALL:
        yield "It gains nothing."
