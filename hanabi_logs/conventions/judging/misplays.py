"""Rulings on strikes."""

from collections.abc import Callable

from hanabi_logs.conventions.beliefs.promises import Link, Promise, Sense, Via
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.bad_clues import rule_on_misleading_clue
from hanabi_logs.conventions.judging.doubts import MAYBE_HIGHER, focus_dispute
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import asking_clue
from hanabi_logs.conventions.judging.phrases import cards_text
from hanabi_logs.conventions.judging.remedies import clean_move, is_harmless
from hanabi_logs.conventions.judging.tracing import cause_of_belief, recent_false_clue
from hanabi_logs.hindsight import card_odds
from hanabi_logs.rules import IdentitySet, Move, Verdict
from hanabi_logs.wording import chance_text


def rule_on_strike(turn: Turn) -> Ruling:
    return next(filter(None, (rule(turn) for rule in _RULES)), None) or _blind_guess(turn)


def rule_on_lucky_play(turn: Turn) -> None:
    """A possible save was played at once, and happened to be playable."""
    promise, order, table = _promise_on(turn), turn.move.target, turn.table
    if promise is None or table.is_endgame or not turn.hearing.is_exacting:
        return
    at_risk = promise.saves & turn.before.inferred[order] & table.critical & ~table.playable
    if at_risk and turn.number - promise.turn < len(table.hands):
        text = (
            f"{turn.mover} played {turn.slot(order)}, which happened to be playable. "
            f"{_why_hold(turn, promise, at_risk)}"
        )
        _blame(turn, Kind.PLAYED_A_SAVE, "critical_save", text)


def _why_hold(turn: Turn, promise: Promise, saves: IdentitySet) -> str:
    clue = turn.hearing.turns[promise.turn]
    return (
        f"It was their chop when {clue.clue_words} touched it, so it could be "
        f"{cards_text(turn.hearing.variant, saves)}, saved for later."
    )


def _from_the_deck(turn: Turn) -> Ruling | None:
    if turn.move.target in turn.table.possible:
        return None
    text = f"{turn.mover} played the last card of the deck blind, and it was {turn.card}."
    return turn.rule(Kind.STRIKE, Verdict.GAMBLE, text)


def _as_told(turn: Turn) -> Ruling | None:
    """The conventions said that the card would play."""
    order = turn.move.target
    if order not in turn.before.plays(turn.seat):
        return None
    belief = cards_text(turn.hearing.variant, turn.before.inferred[order])
    clue = asking_clue(turn, order)
    source = clue.clue_words if clue else "the clues on it"
    text = f"{_what(turn)} Going by {source}, they had reason to take it for {belief}."
    if cause := cause_of_belief(turn, order):
        return turn.excuse(cause, text)
    return turn.rule(Kind.STRIKE, Verdict.UNCLASSIFIED, f"{text} No one move explains the mix-up.")


def _after_false_clue(turn: Turn) -> Ruling | None:
    clue = recent_false_clue(turn)
    if clue is None or _chance(turn) == 0:
        return None
    text = f"{_what(turn)} It looks like an attempt to make sense of {clue.clue_words}."
    return turn.excuse(rule_on_misleading_clue(clue), text)


def _last_chance(turn: Turn) -> Ruling | None:
    """With the deck all but gone, a guess may be the only way to score."""
    table, chance = turn.table, _chance(turn)
    is_late = table.deck_size <= 1 or (table.is_endgame and not turn.before.plays(turn.seat))
    can_wait = table.deck_size > 1 and (table.pace > 0 or table.tokens >= 1)
    if not is_late or (can_wait and _promise_on(turn)):
        return None
    if chance == 0:
        text = f"{_what(turn)} It could not play, but so late in a game that may be a signal."
        return turn.rule(Kind.STRIKE, Verdict.UNCLASSIFIED, text)
    text = (
        f"{_what(turn)} Few turns were left, and its chance of playing was {chance_text(chance)}."
    )
    return turn.rule(Kind.STRIKE, Verdict.GAMBLE, text)


def _played_a_save(turn: Turn) -> Ruling | None:
    promise, ladders = _promise_on(turn), turn.table.ladders
    saves = promise.saves & ~turn.table.playable if promise else 0
    if promise is None or not saves or not turn.hearing.is_among(promise.focus, promise.inferred):
        return None
    if (misreading := _misread_clue(turn)) and misreading.turn > promise.turn:
        return None  # it was a later clue that they acted on
    text = f"{_what(turn)} {_why_hold(turn, promise, saves)}"
    if not turn.hearing.profile.switches.strict:
        return turn.rule(Kind.PLAYED_A_SAVE, Verdict.GAMBLE, text)
    convention = (
        "five_save"
        if saves & ladders.fives
        else "critical_save"
        if saves & turn.table.critical
        else "two_save"
    )
    return _blame(turn, Kind.PLAYED_A_SAVE, convention, text)


def _played_too_early(turn: Turn) -> Ruling | None:
    order, mind = turn.move.target, turn.before
    clue = asking_clue(turn, order)
    waiting = mind.inferred[order] & turn.table.needed & ~turn.table.playable
    if clue is None or not waiting:
        return None
    verb = "marked it as" if waiting == mind.inferred[order] else "left open that it was"
    text = (
        f"{_what(turn)} {clue.clue_words} {verb} "
        f"{cards_text(turn.hearing.variant, waiting)}, which had to wait for other cards."
    )
    if not turn.hearing.is_among(order, waiting):
        if cause := cause_of_belief(turn, order):
            return turn.excuse(cause, text)
        return turn.rule(Kind.STRIKE, Verdict.UNCLASSIFIED, text)
    promise = _promise_on(turn)
    links = [link for reading in promise.believed for link in reading.links] if promise else []
    link = mind.links.get(order) or next(iter(links), None)
    may_play_now = mind.inferred[order] & turn.table.playable
    if link and may_play_now and (passed := _pass_of(link, clue, turn)):
        why = f"But {passed.mover} had not played into it on turn {passed.number}."
        return turn.rule(Kind.PLAYED_TOO_EARLY, Verdict.UNCLASSIFIED, f"{text} {why}")
    return _blame(turn, Kind.PLAYED_TOO_EARLY, link.convention if link else "play_clue", text)


def _pass_of(link: Link, clue: Turn, turn: Turn) -> Turn | None:
    """A turn on which a teammate put off a blind play. Whether with good cause is arguable."""
    if link.via is not Via.FINESSE or link.seat == turn.seat:
        return None
    for other in turn.hearing.between(clue.number + 1, turn.number - 1):
        was_due = other.seat == link.seat and other.table.playable >> link.identity & 1
        if was_due and (other.move.is_clue or other.move.target in other.table.touched):
            return other
    return None


def _misread_clue(turn: Turn) -> Promise | None:
    """A true clue that touched the card played, but was about another."""
    hearing, order = turn.hearing, turn.move.target
    for promise in reversed(turn.before.promises):
        if order == promise.focus or order not in hearing.turns[promise.turn].event.touched:
            continue
        is_due = promise.focus in turn.before.plays(turn.seat)
        is_fresh = turn.number - promise.turn < len(hearing.players)
        if (is_due or is_fresh) and hearing.is_among(promise.focus, promise.inferred):
            return promise
    return None


def _wrong_card(turn: Turn) -> Ruling | None:
    promise = _misread_clue(turn)
    if promise is None:
        return None
    clue, focus = turn.hearing.turns[promise.turn], promise.focus
    text = f"{_what(turn)} {clue.clue_words} touched it, but was about {_focus_words(clue, turn)}."
    if doubt := focus_dispute(clue, turn.move.target):
        return turn.rule(Kind.WRONG_CARD, Verdict.UNCLASSIFIED, f"{text} {doubt}")
    if focus in turn.before.plays(turn.seat) and is_harmless(turn, Move.play(focus)):
        return turn.blame(Kind.WRONG_CARD, "focus", text, Move.play(focus))
    return _blame(turn, Kind.WRONG_CARD, "focus", text)


def _focus_words(clue: Turn, turn: Turn) -> str:
    """Where the focus is now, and what made it the focus."""
    focus = clue.appraisal.meaning.focus
    assert focus is not None
    if clue.appraisal.meaning.sense is Sense.SAVE:
        return f"saving {turn.slot(focus)}, which was their chop"
    if clue.is_about_chop:
        return f"{turn.slot(focus)}, which was their chop"
    if focus == clue.event.touched[-1]:
        return f"{turn.slot(focus)}, the newest card that it touched"
    return turn.slot(focus)


def _unasked_play(turn: Turn) -> Ruling | None:
    """A touched card that no clue had called playable."""
    order, chance = turn.move.target, _chance(turn)
    if order not in turn.table.touched and chance > 0:
        return None
    if chance == 0:
        text = f"{_what(turn)} Clues and counting showed that it could not play."
        if not turn.lost_last_copy and not turn.table.possible[order] & turn.table.needed:
            return turn.rule(
                Kind.STRIKE, Verdict.UNCLASSIFIED, f"{text} It may have been a signal."
            )
        return _blame(turn, Kind.UNASKED_PLAY, "play_clue", text)
    text = (
        f"{_what(turn)} No clue had said that it was playable; "
        f"its chance was {chance_text(chance)}."
    )
    if _follows_clue(turn):
        return turn.rule(Kind.UNASKED_PLAY, Verdict.UNCLASSIFIED, f"{text} {MAYBE_HIGHER}")
    return turn.rule(Kind.UNASKED_PLAY, Verdict.GAMBLE, text)


def _blind_guess(turn: Turn) -> Ruling:
    text = f"{_what(turn)} No clue asked for it; its chance was {chance_text(_chance(turn))}."
    if _follows_clue(turn):
        return turn.rule(Kind.UNASKED_PLAY, Verdict.UNCLASSIFIED, f"{text} {MAYBE_HIGHER}")
    return turn.rule(Kind.UNASKED_PLAY, Verdict.GAMBLE, text)


# The first that has something to say decides.
_RULES: tuple[Callable[[Turn], Ruling | None], ...] = (
    _from_the_deck,
    _as_told,
    _last_chance,
    _played_a_save,
    _wrong_card,
    _after_false_clue,
    _played_too_early,
    _unasked_play,
)


def _what(turn: Turn) -> str:
    return f"{turn.mover} misplayed {turn.card} from {turn.slot(turn.move.target)}."


def _chance(turn: Turn) -> float:
    return card_odds(turn.state, turn.seat, turn.move.target).p_playable


def _promise_on(turn: Turn) -> Promise | None:
    return next((p for p in turn.before.promises if p.focus == turn.move.target), None)


def _follows_clue(turn: Turn) -> bool:
    return any(other.move.is_clue for other in turn.round_before)


def _blame(turn: Turn, kind: Kind, convention: str, text: str) -> Ruling:
    return turn.blame(kind, convention, text, clean_move(turn))
