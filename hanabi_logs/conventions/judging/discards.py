"""Rulings on the discard of a card that was still needed."""

from collections.abc import Callable

from hanabi_logs.conventions.beliefs.table import sole
from hanabi_logs.conventions.judgement import Ruling
from hanabi_logs.conventions.judging.doubts import MAYBE_HIGHER, was_clued_oddly
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import due_play, may_be_signal
from hanabi_logs.conventions.judging.remedies import clean_move, is_harmless, usual_discard
from hanabi_logs.conventions.judging.saves import rule_on_lost_chop
from hanabi_logs.conventions.judging.tracing import cause_of_belief
from hanabi_logs.hindsight import card_odds
from hanabi_logs.rules import Move, Verdict, identities_in
from hanabi_logs.wording import chance_text


def rule_on_discard(turn: Turn) -> Ruling | None:
    """None where a card with a twin left was let go, and no convention kept it."""
    order, mind = turn.move.target, turn.before
    if not turn.hearing.is_among(order, turn.table.needed) or _has_gotten_twin(turn):
        return None
    if order in mind.trash(turn.seat):
        return _taken_for_trash(turn)
    if order in turn.table.touched:
        return _touched_card(turn)
    if order != mind.chop(turn.seat):
        return _off_chop(turn) if turn.lost_last_copy else None
    return _chop_while_busy(turn) or rule_on_lost_chop(turn)


def _taken_for_trash(turn: Turn) -> Ruling | None:
    text = f"{_what(turn)} By the clues given, they could take it for trash."
    if not turn.lost_last_copy:
        return None
    if cause := cause_of_belief(turn, turn.move.target):
        return turn.excuse(cause, text)
    return turn.rule(turn.loss, Verdict.UNCLASSIFIED, text)


def _touched_card(turn: Turn) -> Ruling | None:
    mind, order = turn.before, turn.move.target
    text = f"{_what(turn)} It had been clued, which marks a card as needed"
    spare = usual_discard(mind)
    if spare is None:
        return _from_locked_hand(turn)
    excuse = next(filter(None, (reason(turn) for reason in _REASONS_TO_LET_GO)), None)
    if excuse:
        is_worth_a_word = turn.lost_last_copy or not turn.table.is_endgame
        return (
            turn.rule(Kind.DISCARDED_CLUED, Verdict.UNCLASSIFIED, f"{text}. {excuse}")
            if is_worth_a_word
            else None
        )
    if order == due_play(turn):
        text += ", and it was due to be played."
        return turn.blame(Kind.DISCARDED_CLUED, "good_touch", text, Move.play(order))
    text += "." if spare == mind.chop(turn.seat) else f", and {turn.slot(spare)} was known trash."
    better = Move.discard(spare)
    if not is_harmless(turn, better):
        return turn.blame(Kind.DISCARDED_CLUED, "good_touch", text, clean_move(turn))
    return turn.blame(Kind.DISCARDED_CLUED, "good_touch", text, better)


def _passes_it_on(turn: Turn) -> str | None:
    """A known card may be discarded to say that a teammate holds its twin."""
    belief = turn.before.inferred[turn.move.target]
    is_known = sole(belief) is not None and belief & turn.table.playable
    if is_known and belief & turn.before.copies_elsewhere(turn.move.target):
        return "But a teammate seemed to hold its twin, so it may have been a signal."
    return None


def _hands_it_over(turn: Turn) -> str | None:
    """From H-Group's level 10, a card is discarded so that its twin is played or kept unclued."""
    cards, order = turn.table.cards, turn.move.target
    for seat in turn.table.seats_after(turn.seat) if turn.hearing.is_guess else ():
        if any(cards[newest] == turn.hearing.cards[order] for newest in turn.untouched(seat)[-1:]):
            holder = turn.hearing.players[seat]
            return f"But its twin was {holder}'s newest unclued card, so it may have been a signal."
    return None


def _was_no_promise(turn: Turn) -> str | None:
    is_odd = was_clued_oddly(turn, turn.move.target)
    return "But that clue was no play or save that we can read." if is_odd else None


def _seems_spare(turn: Turn) -> str | None:
    """All that the card could be is touched elsewhere."""
    mind, order = turn.before, turn.move.target
    others = [mind.identity(o) for o in mind.gotten if o != order and o in mind.inferred]
    if all(card in others for card in identities_in(mind.inferred[order])):
        return "But from their seat it looked like a duplicate."
    return None


def _is_late(turn: Turn) -> str | None:
    is_late = turn.table.deck_size == 0 and turn.move.target != due_play(turn)
    return "But it was too late to play it." if is_late else None


_REASONS_TO_LET_GO: tuple[Callable[[Turn], str | None], ...] = (
    _passes_it_on,
    _hands_it_over,
    _was_no_promise,
    _seems_spare,
    _is_late,
)


def _from_locked_hand(turn: Turn) -> Ruling | None:
    if not turn.lost_last_copy:
        return None
    risk = chance_text(card_odds(turn.state, turn.seat, turn.move.target).p_critical)
    text = (
        f"{_what(turn)} Every card in their hand was clued or saved; the "
        f"chance that this one was a last copy was {risk}."
    )
    if clean_move(turn) is None:
        return turn.rule(turn.loss, Verdict.FORCED, f"{text} No move was safe.")
    return turn.rule(turn.loss, Verdict.GAMBLE, text)


def _off_chop(turn: Turn) -> Ruling | None:
    mind, order = turn.before, turn.move.target
    spare = usual_discard(mind)
    if spare is None:
        return _from_locked_hand(turn)
    untouched = turn.untouched(turn.seat)
    text = f"{_what(turn)} The card to discard was {turn.slot(spare)}."
    # Who discards next to the chop, or a card that we hold to be moved, may count moves otherwise.
    is_near = order in mind.moved or order in mind.finessed or untouched.index(order) == 1
    if is_near or turn.table.is_endgame or turn.hearing.is_among(spare, turn.table.critical):
        return turn.rule(Kind.WRONG_DISCARD, Verdict.UNCLASSIFIED, f"{text} {MAYBE_HIGHER}")
    return turn.blame(Kind.WRONG_DISCARD, "discard_order", text, Move.discard(spare))


def _chop_while_busy(turn: Turn) -> Ruling | None:
    """Teammates do not save the chop of a player who has something else to do."""
    play, trash = due_play(turn), turn.before.trash(turn.seat)
    previous = turn.hearing.turns.get(turn.number - 1)
    if not turn.lost_last_copy or previous is None or not previous.after.is_busy(turn.seat):
        return None
    what = f"{turn.mover} discarded {turn.card} from their chop"
    if play is not None:
        text = f"{what} while {turn.slot(play)} was due to be played, so nobody expected a discard."
        if may_be_signal(turn) or not turn.hearing.profile.switches.strict:
            return turn.rule(
                Kind.MISSED_PLAY,
                Verdict.UNCLASSIFIED,
                f"{text} It may have been a signal, or caution.",
            )
        return turn.blame(Kind.MISSED_PLAY, "play_clue", text, Move.play(play))
    certain = [order for order in trash if not turn.table.possible[order] & turn.table.needed]
    if certain:
        text = (
            f"{what} while {turn.slot(certain[0])} could no longer "
            "be of use, as clues and counting showed."
        )
        return turn.blame(Kind.WRONG_DISCARD, "discard_order", text, Move.discard(certain[0]))
    return None


def _has_gotten_twin(turn: Turn) -> bool:
    cards, order = turn.hearing.cards, turn.move.target
    held = turn.table.possible
    return any(o != order and o in held and cards[o] == cards[order] for o in turn.before.gotten)


def _what(turn: Turn) -> str:
    return f"{turn.mover} discarded {turn.card} from {turn.slot(turn.move.target)}."
