"""A move that was open to a player: what it would have meant, gained and risked."""

from collections.abc import Iterator
from typing import cast

from hanabi_logs.conventions import Mind, Profile, appraise
from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.interpretation import Purpose
from hanabi_logs.conventions.model.mind import settled_belief
from hanabi_logs.conventions.reader.appraisal import Appraisal
from hanabi_logs.review.judge.expectations import is_about_to_lose
from hanabi_logs.review.voice.advice import clue_gains
from hanabi_logs.review.voice.meanings import gist_sentence, no_meaning_text
from hanabi_logs.review.voice.speaker import Speaker, with_your
from hanabi_logs.rules import Move, MoveKind
from hanabi_logs.wording import listed


def move_meaning(speaker: Speaker, mover: Mind | None, move: Move) -> str:
    """What teammates would take it to mean, in words that tell nothing of the mover's own cards."""
    if mover is None:
        return "Without conventions, it means no more than it shows."
    if not move.is_clue:
        words = _play_meaning if move.kind == MoveKind.PLAY else _discard_meaning
        return words(speaker, mover, Order(move.target))
    if any(mover.sight.cards[order] is None for order in mover.sight.hands[move.target]):
        return "The log leaves out a card of that hand, so its meaning is not known."
    clue = appraise(cast(Profile, mover.rules), mover, move)
    parts = (
        option_meaning(speaker, clue),
        gains_text(speaker, clue),
        flaws_text(speaker, clue),
    )
    return with_your(" ".join(filter(None, parts)))


def _play_meaning(speaker: Speaker, mover: Mind, card: Order) -> str:
    if card not in mover.inferred:
        return "A blind play of the deck's last card."
    if card in mover.plays(mover.seat):
        how = "A blind play that was asked for" if card in mover.finessed else "An expected play"
        return f"{how}: {speaker.mover} would take it for {speaker.one_of(mover.inferred[card])}."
    if not mover.sight.possible[card] & mover.sight.playable:
        return "A certain misplay, which teammates may take for a signal."
    return "A guess: nothing has shown that this card will play."


def _discard_meaning(speaker: Speaker, mover: Mind, card: Order) -> str:
    if card in mover.trash(mover.seat):
        text = f"A discard of a card that {speaker.mover} would think useless"
    elif card == mover.chop(mover.seat):
        text = "The usual discard: a card that nobody has marked"
    elif card in mover.gotten or card in mover.moved:
        text = "A discard of a card that the team meant to keep"
    else:
        text = "A discard of another card than the usual one"
    return f"{text}{', though they have a card to play' * bool(mover.plays(mover.seat))}."


def option_meaning(speaker: Speaker, clue: Appraisal) -> str:
    if clue.meant:
        return gist_sentence(speaker, clue.meant)
    if clue.focus is None:
        return "It touches nothing, and only uses up the turn."
    return no_meaning_text(speaker, clue.focus)


def gains_text(speaker: Speaker, clue: Appraisal) -> str:
    """What it gets beyond its focus. Nothing is claimed for a clue with no meaning."""
    own, gains = speaker.state.hands[speaker.seat], clue_gains(speaker, clue)
    is_news = {*clue.plays, *clue.kept, *clue.fixed}.difference(own) != {clue.focus}
    return f"It {gains}." if gains and clue.meant and is_news else ""


def flaws_text(speaker: Speaker, clue: Appraisal) -> str:
    return " ".join((*_misreadings(speaker, clue), *_risks(speaker, clue)))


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
        yield "A teammate would read it differently, and not play a card that it needs."


def _risks(speaker: Speaker, clue: Appraisal) -> Iterator[str]:
    for order in clue.bad_touches:
        is_trash = not clue.after.sight.is_among(order, clue.after.sight.needed)
        why = "no longer needed" if is_trash else "a duplicate"
        yield f"It touches the {speaker.card(order)} in {speaker.slot(order)}, which is {why}."
    if clue.maybe_mine:
        cards = listed([speaker.card(order) for order in clue.maybe_mine], "or")
        yield f"{speaker.mover} may already hold a clued {cards}."
    following = clue.after.sight.to_move
    if is_about_to_lose(clue.after, following) and (chop := clue.after.chop(following)) is not None:
        yield f"{speaker.holder(chop)} would then discard {speaker.the(chop)}."
    if clue.is_true and not clue.has_value and clue.purpose is not Purpose.STALL:
        yield "It gains nothing."
