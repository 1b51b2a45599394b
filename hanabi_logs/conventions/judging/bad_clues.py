"""Rulings on a clue that left a teammate with a false belief."""

from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.phrases import cards_text
from hanabi_logs.conventions.judging.remedies import clean_move, saving_clues
from hanabi_logs.engine.words import clue_name
from hanabi_logs.rules import Move, Verdict

MAYBE_HIGHER = "It may be a convention that this profile does not read."


def rule_on_misleading_clue(turn: Turn) -> Ruling:
    """For a clue whose giver could tell that it would be misread."""
    text = _falsehood(turn)
    if looks_higher(turn):
        return turn.rule(Kind.MISLEADING_CLUE, Verdict.UNCLASSIFIED, f"{text} {MAYBE_HIGHER}")
    return _blame(
        turn, Kind.MISLEADING_CLUE, turn.appraisal.meaning.convention or "play_clue", text
    )


def rule_on_bad_touch(turn: Turn, order: int) -> Ruling:
    """For a clue that touched trash or a duplicate, which then passed for a useful card."""
    hearing = turn.hearing
    text = f"{_given(turn)} touched the {hearing.card_name(order)} in {turn.slot(order)}"
    if order not in turn.appraisal.bad_touches:
        text += f". Its twin was in {turn.mover}'s own hand, where they could not see it."
        return turn.rule(Kind.BAD_TOUCH, Verdict.LUCK, text)
    is_trash = not hearing.is_among(order, turn.table.needed)
    text += f", which was {'trash' if is_trash else 'a duplicate'}."
    text += " A touched card is taken to be one that will be played."
    return _blame(turn, Kind.BAD_TOUCH, "good_touch", text)


def rule_on_fixed_clue(turn: Turn) -> None:
    """A false clue that did no harm counts only if the team showed it false, by fixing it."""
    hearing, focus = turn.hearing, turn.appraisal.meaning.focus
    if focus not in turn.appraisal.misplays or looks_higher(turn):
        return
    for later in hearing.between(turn.number + 1, turn.number + len(hearing.players)):
        if later.move.is_clue and focus in later.appraisal.fixed and not later.appraisal.plays:
            text = (
                f"{_falsehood(turn)} {later.mover} spent a clue to fix it on turn {later.number}."
            )
            _blame(turn, Kind.MISLEADING_CLUE, "play_clue", text)
            return


def looks_higher(turn: Turn) -> bool:
    """Whether a blind play that we cannot explain came off within a round, before any strike."""
    hearing, promise = turn.hearing, turn.appraisal.meaning.promise
    asked = promise.meant.blind_plays if promise and promise.meant else ()
    explained = {*turn.before.finessed, *asked}
    for later in hearing.between(turn.number + 1, turn.number + len(hearing.players) - 1):
        if later.event.misplayed:
            break
        if later.is_good_play and later.move.target not in explained | later.table.touched:
            return True
    return False


def better_than_clue(turn: Turn) -> Move | None:
    """None where the clue was the only way to save a card, or no clean move existed."""
    receiver, mind = turn.move.target, turn.before
    if mind.endangered(receiver) in turn.event.touched:
        saves = (save.clue for save in saving_clues(mind, receiver))
        best = next(saves, None)
        return None if best == turn.move else best
    return clean_move(mind, turn.move)


def _blame(turn: Turn, kind: Kind, convention: str, text: str) -> Ruling:
    if not turn.hearing.profile.switches.strict and turn.appraisal.meaning.sense is Sense.SAVE:
        return turn.rule(kind, Verdict.UNCLASSIFIED, f"{text} The clue could be a play or a save.")
    return turn.blame(kind, convention, text, better_than_clue(turn))


def _given(turn: Turn) -> str:
    hearing = turn.hearing
    return f"{turn.mover}'s {clue_name(hearing.variant, turn.move)} clue to {hearing.players[turn.move.target]}"


def _falsehood(turn: Turn) -> str:
    """What the clue said, and what its giver could see instead."""
    hearing, appraisal, table = turn.hearing, turn.appraisal, turn.table
    focus = appraisal.meaning.focus
    assert focus is not None
    name = hearing.card_name(focus)
    wrong = [*appraisal.misplays, *appraisal.misread]
    if focus in wrong:
        promised = cards_text(hearing.variant, turn.after.inferred[focus])
        return f"{_given(turn)} marked {turn.slot(focus)} as {promised}, but {turn.mover} could see that it was the {name}."
    if wrong:
        holder = turn.state.holder(wrong[0])
        assert holder is not None
        act = "play" if wrong[0] in appraisal.misplays else "misjudge"
        return (
            f"{_given(turn)}, on the {name}, would lead {hearing.players[holder]} to {act} their "
            f"{turn.slot(wrong[0])}, which {turn.mover} could see was the {hearing.card_name(wrong[0])}."
        )
    why = "no card in position led up to it" if table.is_among(focus, table.needed) else "was trash"
    return f"{_given(turn)} pointed at the {name} in {turn.slot(focus)}, which was not playable, and {why}."
