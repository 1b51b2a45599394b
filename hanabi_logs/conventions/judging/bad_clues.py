"""Rulings on a clue that left a teammate with a false belief."""

from hanabi_logs.conventions.beliefs.appraisal import appraise
from hanabi_logs.conventions.beliefs.promises import Sense, Via
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.doubts import (
    MAYBE_HIGHER,
    fits_higher,
    focus_dispute,
    looks_higher,
    rival_focus,
)
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.phrases import cards_text
from hanabi_logs.conventions.judging.remedies import clean_move, saving_clues
from hanabi_logs.engine.words import clue_name
from hanabi_logs.rules import Move, Verdict


def rule_on_misleading_clue(turn: Turn) -> Ruling:
    """For a clue whose giver could tell that it would be misread."""
    if asked := _unnoticed_request(turn):
        return turn.rule(Kind.MISLEADING_CLUE, Verdict.UNCLASSIFIED, asked)
    text = _falsehood(turn)
    if doubt := _doubt(turn):
        return turn.rule(Kind.MISLEADING_CLUE, Verdict.UNCLASSIFIED, f"{text} {doubt}")
    return _blame(turn, Kind.MISLEADING_CLUE, "play_clue", text)


def rule_on_bad_touch(turn: Turn, order: int) -> Ruling:
    """For a clue that got trash or a duplicate, which then passed for a useful card."""
    hearing = turn.hearing
    verb = "touched" if order in turn.event.touched else "asked for"
    text = f"{_given(turn)} {verb} the {hearing.card_name(order)} in {turn.slot(order)}"
    own = turn.before.gotten.intersection(turn.own_hand)
    if order in turn.appraisal.bad_touches:
        text += f", which {_why_spare(turn, order)}. A touched card is taken to be needed."
        return _blame(turn, Kind.BAD_TOUCH, "good_touch", text)
    if any(hearing.cards[card] == hearing.cards[order] for card in own):
        text += f". Its twin was a clued card of {turn.mover}'s own, which they could not see."
        return turn.rule(Kind.BAD_TOUCH, Verdict.LUCK, text)
    text += f", which {_why_spare(turn, order)}. {turn.mover} could expect that to be understood."
    return turn.rule(Kind.BAD_TOUCH, Verdict.UNCLASSIFIED, text)


def rule_on_harmless_lie(turn: Turn) -> None:
    """A clue that was going to cause a strike, had it not been fixed or the game been stopped.

    If its receiver had a turn and did not misplay, the team read it in a way that we do not know.
    """
    hearing, focus = turn.hearing, turn.appraisal.meaning.focus
    if focus not in turn.appraisal.misplays or turn.table.is_endgame:
        return
    if looks_higher(turn) or fits_higher(turn):
        return
    sequel = ""
    for later in hearing.between(turn.number + 1, turn.number + len(hearing.players)):
        if later.seat == turn.move.target:
            return
        if later.move.is_clue and focus in later.appraisal.fixed:
            if later.appraisal.plays:
                return
            sequel = f" {later.mover} spent a clue to fix it on turn {later.number}."
            break
    _blame(turn, Kind.MISLEADING_CLUE, "play_clue", _falsehood(turn) + sequel)


def _unnoticed_request(turn: Turn) -> str | None:
    """A clue that is true as its giver meant it, though a teammate could read it otherwise."""
    appraisal, promise = turn.appraisal, turn.appraisal.meaning.promise
    if appraisal.misplays or appraisal.misread or not (promise and promise.meant):
        return None
    asked = (link for link in promise.meant.links if link.via is not Via.PROMISED)
    link = next((link for link in asked if link.seat != promise.receiver), None)
    if link is None:
        return None
    hearing = turn.hearing
    return (
        f"{_given(turn)} would have worked through {hearing.players[link.seat]}'s "
        f"{hearing.card_name(link.order)} in {turn.slot(link.order)}, but from that seat it "
        "seemed to ask someone else."
    )


def _doubt(turn: Turn) -> str | None:
    if looks_higher(turn) or (turn.hearing.is_guess and _leaves_doubt(turn)):
        return MAYBE_HIGHER
    rival = rival_focus(turn)
    if rival is not None and turn.table.is_among(rival, turn.before.outlook.playable):
        return focus_dispute(turn, rival)
    return None


def _leaves_doubt(turn: Turn) -> bool:
    """A team that we only guess at may know more, or mean something else by a clue long held."""
    soon = turn.hearing.between(turn.number + 1, turn.number + 3 * len(turn.hearing.players))
    return fits_higher(turn) or not any(later.event.misplayed for later in soon)


def better_than_clue(turn: Turn) -> Move | None:
    """None where the clue was the only way to save a card, or no clean move existed."""
    receiver, mind = turn.move.target, turn.before
    if mind.endangered(receiver) in turn.event.touched:
        best = next(iter(saving_clues(mind, receiver)), None)
        if best is None or best.clue == turn.move or (best.bad_touches and turn.appraisal.is_true):
            return None
        return best.clue
    return clean_move(turn)


def _blame(turn: Turn, kind: Kind, convention: str, text: str) -> Ruling:
    if not turn.hearing.profile.switches.strict and turn.appraisal.meaning.sense is Sense.SAVE:
        return turn.rule(kind, Verdict.UNCLASSIFIED, f"{text} The clue could be a play or a save.")
    better = better_than_clue(turn)
    if kind is Kind.BAD_TOUCH and better and better.is_clue:
        better = None if appraise(turn.before, better).bad_touches else better
    return turn.blame(kind, convention, text, better)


def _why_spare(turn: Turn, order: int) -> str:
    if turn.hearing.is_among(order, turn.table.needed):
        return f"was a duplicate{_where_twin(turn, order)}"
    is_played = any(turn.hearing.cards[order] in stack for stack in turn.state.stacks)
    return "had been played already" if is_played else "a lost card had made unplayable"


def _where_twin(turn: Turn, order: int) -> str:
    card, gotten = turn.table.cards[order], turn.after.gotten
    for seat, hand in enumerate(turn.table.hands):
        for twin in hand:
            if twin != order and twin in gotten and turn.after.identity(twin) == card:
                return f" of {turn.hearing.players[seat]}'s {turn.slot(twin)}"
    return ""


def _given(turn: Turn) -> str:
    hearing = turn.hearing
    return (
        f"{turn.mover}'s {clue_name(hearing.variant, turn.move)} "
        f"clue to {hearing.players[turn.move.target]}"
    )


def _falsehood(turn: Turn) -> str:
    """What the clue said, and what its giver could see instead."""
    hearing, appraisal = turn.hearing, turn.appraisal
    focus = appraisal.meaning.focus
    assert focus is not None
    name, wrong = hearing.card_name(focus), [*appraisal.misplays, *appraisal.misread]
    if focus in wrong:
        promised = cards_text(hearing.variant, turn.after.inferred[focus])
        is_chop = turn.is_about_chop and len(turn.event.touched) > 1
        text = (
            f"{_given(turn)} marked {turn.slot(focus)}{', the chop,' * is_chop} as {promised}, "
            f"but {turn.mover} could see that it was the {name}."
        )
    else:
        text = f"{_given(turn)} pointed at the {name} in {turn.slot(focus)}"
        if not hearing.is_among(focus, turn.table.needed):
            text += f", which {_why_spare(turn, focus)}"
        elif appraisal.meaning.sense is not Sense.SAVE and not hearing.is_among(
            focus, turn.table.playable
        ):
            text += ", which was not playable yet"
        text += "."
    others = (o for o in wrong if o != focus and not hearing.is_among(o, turn.table.playable))
    other = next(others, None)
    if other is not None and (focus not in wrong or other in appraisal.misplays):
        holder = next(seat for seat, hand in enumerate(turn.table.hands) if other in hand)
        act = "play" if other in appraisal.misplays else "misjudge"
        text += (
            f" Reading it, {hearing.players[holder]} would {act} {turn.slot(other)}, "
            f"the {hearing.card_name(other)}."
        )
    return text
