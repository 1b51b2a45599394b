"""The two verdicts on each clue, and its two readings in words."""

from enum import StrEnum
from math import prod

from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Link, Sense, Via
from hanabi_logs.conventions.judgement import ClueJudgement
from hanabi_logs.conventions.judging.bad_clues import better_than_clue
from hanabi_logs.conventions.judging.doubts import looks_higher
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.phrases import cards_text
from hanabi_logs.conventions.judging.responses import Response, response_to
from hanabi_logs.engine.words import move_name
from hanabi_logs.hindsight import identity_odds
from hanabi_logs.rules import Verdict
from hanabi_logs.wording import chance_text, listed

# From this chance that the giver holds the twin of a card they touch, the clue is called risky.
_NOTABLE_RISK = 0.25


class Soundness(StrEnum):
    SOUND = "sound"
    WASTEFUL = "wasteful"
    RISKY = "risky"
    FORCED = "forced"
    UNSOUND = "unsound"
    UNCLASSIFIED = "unclassified"


def judge_clue(turn: Turn) -> ClueJudgement:
    meaning = turn.appraisal.meaning
    receiver = turn.hearing.minds[turn.move.target][turn.number]
    assert receiver.meaning is not None
    focus = receiver.meaning.focus
    meant = meaning.promise.meant if meaning.promise else None
    response, shown_on = response_to(turn)
    taken = _taken(turn, receiver)
    if shown_on and response in (Response.MISREAD, Response.IGNORED):
        taken += (
            f" On turn {shown_on.number}, {shown_on.mover} chose to "
            f"{move_name(shown_on.state, shown_on.move)}."
        )
    risk = _twin_risk(turn)
    return ClueJudgement(
        turn=turn.number,
        focus=focus,
        inferred_set=0 if focus is None else receiver.inferred[focus],
        blind_plays=meant.blind_plays if meant else (),
        reading=_reading(turn),
        verdict=_soundness(turn, risk).value,
        response=response.value,
        meant=_meant(turn, risk),
        taken=taken,
    )


def _reading(turn: Turn) -> str:
    """The clue's sense, with a play clue told apart by the most that it asks."""
    meaning = turn.appraisal.meaning
    links = meaning.promise.meant.links if meaning.promise and meaning.promise.meant else ()
    if any(link.convention == "bluff" for link in links):
        return "bluff"
    asked = {link.via for link in links}
    return next(
        (via.value for via in (Via.FINESSE, Via.PROMPT) if via in asked), meaning.sense.value
    )


def _soundness(turn: Turn, risk: float) -> Soundness:
    appraisal, ruling = turn.appraisal, turn.hearing.rulings.get(turn.number)
    if ruling and ruling.kind in (Kind.MISLEADING_CLUE, Kind.BAD_TOUCH):
        by_verdict = {
            Verdict.MISTAKE: Soundness.UNSOUND,
            Verdict.FORCED: Soundness.FORCED,
            Verdict.LUCK: Soundness.RISKY,
        }
        return by_verdict.get(ruling.verdict, Soundness.UNCLASSIFIED)
    if appraisal.is_sound:
        return Soundness.RISKY if risk >= _NOTABLE_RISK else Soundness.SOUND
    is_stall = appraisal.meaning.sense is Sense.STALL or turn.table.is_endgame
    if appraisal.is_true and is_stall and not appraisal.bad_touches:
        return Soundness.SOUND
    if looks_higher(turn):
        return Soundness.UNCLASSIFIED
    if better_than_clue(turn) is None:
        return Soundness.FORCED
    # A false clue that nobody acted on or fixed was most likely read in a way that we do not know.
    wrong = {*appraisal.misplays, *appraisal.misread}
    side_cards = set(appraisal.bad_touches) - {appraisal.meaning.focus}
    is_true = wrong <= side_cards and not appraisal.is_unclear
    return Soundness.WASTEFUL if is_true else Soundness.UNCLASSIFIED


def _twin_risk(turn: Turn) -> float:
    """About the chance that the giver holds a touched twin of a card that they touch."""
    twins = {turn.table.cards[order] for order in turn.appraisal.maybe_mine}
    held = turn.table.touched.intersection(turn.table.hands[turn.seat]) if twins else ()
    beliefs = {order: turn.before.inferred[order] for order in held}
    odds = (identity_odds(turn.state, turn.seat, order, beliefs) for order in sorted(beliefs))
    return 1 - prod(1 - sum(p for card, p in by_card.items() if card in twins) for by_card in odds)


def _meant(turn: Turn, risk: float) -> str:
    hearing, meaning = turn.hearing, turn.appraisal.meaning
    receiver = hearing.players[turn.move.target]
    if meaning.focus is None or meaning.sense is Sense.STALL:
        return "It passes the turn, and asks for nothing."
    card = f"{receiver}'s {hearing.card_name(meaning.focus)} in {turn.slot(meaning.focus)}"
    meant = meaning.promise.meant if meaning.promise else None
    if meaning.sense is Sense.FIX:
        text = f"It corrects what {receiver} believed, and asks for no new play."
    elif meaning.sense is Sense.CHOP_MOVE:
        moved = [f"{hearing.card_name(o)} in {turn.slot(o)}" for o in meaning.moved]
        text = f"It moves the chop past {receiver}'s {listed(moved or ['cards'])}."
    elif meaning.sense is Sense.SAVE:
        text = f"It saves {card}."
    elif meant or turn.table.is_among(meaning.focus, turn.table.playable):
        steps = [_step(turn, link) for link in (meant.links if meant else ())]
        text = f"{card} is to be played{f' after {listed(steps)}' if steps else ''}."
    else:
        text = f"It points at {card}, which is neither a save nor ready to be played."
    if risk >= _NOTABLE_RISK:
        text += f" The chance that {turn.mover} held a touched twin was about {chance_text(risk)}."
    return text


def _step(turn: Turn, link: Link) -> str:
    hearing = turn.hearing
    is_own = link.seat == turn.seat
    name = hearing.variant.card_name(link.identity) if is_own else hearing.card_name(link.order)
    how = {
        Via.PROMISED: "",
        Via.PROMPT: " (prompted)",
        Via.FINESSE: f" (blind, from {turn.slot(link.order)})",
    }
    return f"{hearing.players[link.seat]}'s {name}{how[link.via]}"


def _taken(turn: Turn, mind: Mind) -> str:
    hearing, meaning = turn.hearing, mind.meaning
    assert meaning is not None
    receiver = hearing.players[mind.seat]
    if meaning.focus is None:
        return f"{receiver} learns only what their cards are not."
    belief = mind.inferred[meaning.focus]
    text = f"To {receiver}, {turn.slot(meaning.focus)} is "
    if not belief & mind.table.needed:
        text += "trash"
    else:
        text += cards_text(hearing.variant, belief)
        text += ": play it" if meaning.focus in mind.plays(mind.seat) else ": hold it for now"
    asked = [
        o
        for o, link in mind.links.items()
        if link.seat == mind.seat and o not in hearing.minds[mind.seat][turn.number - 1].links
    ]
    if asked:
        text += f", and play {listed([turn.slot(order) for order in asked])} first"
    if meaning.moved:
        text += f", and keep {listed([turn.slot(order) for order in meaning.moved])}"
    return f"{text}."
