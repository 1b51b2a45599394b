"""Rulings on a play that was due and was not made."""

from hanabi_logs.conventions.beliefs.promises import Promise
from hanabi_logs.conventions.beliefs.table import within
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.phrases import tokens_text
from hanabi_logs.conventions.judging.remedies import is_about_to_lose
from hanabi_logs.rules import Move, MoveKind, Verdict

_NEGLECT = (Kind.MISSED_PLAY, Kind.MISSED_FINESSE)


def asking_clue(turn: Turn, order: int) -> Turn | None:
    """The clue that, as the mover reads it, makes this card of theirs a link or a focus."""
    for promise in turn.before.promises:
        readings = [*promise.believed, *filter(None, [promise.meant])]
        is_asked = order in turn.before.links and any(
            link.order == order for reading in readings for link in reading.links
        )
        if is_asked:
            return turn.hearing.turns[promise.turn]
    promises = (promise for promise in turn.before.promises if promise.focus == order)
    return next((turn.hearing.turns[promise.turn] for promise in promises), None)


def due_play(turn: Turn) -> int | None:
    """The mover's most pressing play, if it really would have played."""
    plays = turn.before.plays(turn.seat)
    is_safe = plays and turn.hearing.is_among(plays[0], turn.table.playable)
    return plays[0] if is_safe else None


def rule_on_passed_link(turn: Turn, order: int, clue: Turn) -> Ruling:
    """The mover held a card that a sound clue asked for, and did something else."""
    hearing, focus = turn.hearing, clue.appraisal.meaning.focus
    assert focus is not None
    is_blind = order not in turn.table.touched
    link = turn.before.links.get(order)
    text = (
        f"{clue.clue_words} asked {turn.mover} to play {turn.slot(order)}{' blind' * is_blind}, "
        f"to lead up to {hearing.players[clue.move.target]}'s {hearing.card_name(focus)}. "
        f"It was not acted on: {turn.mover} {turn.deed} instead."
    )
    kind = Kind.MISSED_FINESSE if is_blind else Kind.MISSED_PLAY
    if link is None or order not in turn.before.plays(turn.seat):
        return turn.rule(
            kind, Verdict.UNCLASSIFIED, f"{text} From their seat the clue had another reading."
        )
    if turn.move.is_clue and is_urgent_clue(turn):
        return turn.rule(kind, Verdict.FORCED, f"{text} That clue could not wait.")
    if _wins_back_needed_clue(turn):
        why = "That won back a clue, which the team needed."
        return turn.rule(kind, Verdict.UNCLASSIFIED, f"{text} {why}")
    return turn.blame(kind, link.convention, text, Move.play(order))


def _wins_back_needed_clue(turn: Turn) -> bool:
    if turn.table.tokens >= 1 or turn.after.table.tokens < 1:
        return False
    following = turn.hearing.turns.get(turn.number + 1)
    if following and following.move.is_clue and is_urgent_clue(following):
        return True
    return any(is_about_to_lose(turn.before, seat) for seat in turn.table.seats_after(turn.seat))


def rule_on_ignored_play(turn: Turn) -> None:
    """A discard in place of a play that a sound clue asked for, whatever came of it."""
    order = due_play(turn)
    if order is None or turn.move.kind != MoveKind.DISCARD or may_be_signal(turn):
        return
    earlier = (r for r in turn.hearing.rulings.values() if r.turn < turn.number)
    if any(r.kind in _NEGLECT and r.better_move == Move.play(order) for r in earlier):
        return  # one card that its holder overlooks is one mistake
    clue = asking_clue(turn, order)
    promise = clue.appraisal.meaning.promise if clue else None
    if not (clue and promise and promise.meant and clue.appraisal.is_true):
        return
    if order in promise.meant.blind_plays:
        rule_on_passed_link(turn, order, clue)
    elif order == promise.focus and _is_plainly_playable(turn, order, promise):
        text = (
            f"{clue.clue_words} asked {turn.mover} to play the {turn.hearing.card_name(order)}, "
            f"now in {turn.slot(order)}. It was not acted on: with "
            f"{tokens_text(turn.table.tokens)} left, {turn.mover} {turn.deed} instead."
        )
        turn.blame(Kind.MISSED_PLAY, "play_clue", text, Move.play(order))


def _is_plainly_playable(turn: Turn, order: int, promise: Promise) -> bool:
    """A receiver may be waiting to see whether a teammate plays blind into the clue."""
    is_chop = turn.move.target == turn.before.chop(turn.seat)
    if not turn.hearing.profile.switches.strict or not is_chop or turn.table.tokens < 2:
        return False
    if within(turn.table.possible[order] & turn.table.needed, turn.table.playable):
        return True
    # Under a guess, a long chain of inferences is more likely ours than the team's.
    was_direct = promise.focus in turn.hearing.minds[turn.seat][promise.turn].plays(turn.seat)
    has_waited = turn.number - promise.turn > len(turn.hearing.players)
    return has_waited and (was_direct or turn.hearing.is_exacting)


def may_be_signal(turn: Turn) -> bool:
    """Whether a discard in place of a play may have been meant to warn, or to win back a clue."""
    following = turn.table.next_seat(turn.seat)
    return (
        turn.table.tokens < 1 or turn.table.is_endgame or is_about_to_lose(turn.before, following)
    )


def is_urgent_clue(turn: Turn) -> bool:
    """Whether a clue kept a teammate from a misplay, or from discarding a protected card."""
    return bool(turn.appraisal.fixed) or rescued_chop(turn) is not None


def rescued_chop(turn: Turn) -> int | None:
    """A protected card that a teammate was going to discard, until this clue."""
    before, after = turn.before, turn.after
    for seat in turn.table.seats_after(turn.seat):
        chop = before.endangered(seat)
        is_kept = after.chop(seat) != chop or after.is_busy(seat)
        if chop is not None and is_kept and not before.is_busy(seat):
            return chop
    return None
