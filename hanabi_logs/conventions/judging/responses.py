"""Whether a clue was understood, judged from the seats of those whom it asked to act."""

from enum import StrEnum

from hanabi_logs.conventions.beliefs.promises import Promise, Sense
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.conventions.judging.kinds import Kind
from hanabi_logs.conventions.judging.neglect import may_be_signal
from hanabi_logs.rules import MoveKind, Verdict

_MISREADINGS = (
    Kind.WRONG_CARD,
    Kind.PLAYED_A_SAVE,
    Kind.PLAYED_TOO_EARLY,
    Kind.UNASKED_PLAY,
    Kind.DISCARDED_CLUED,
)


class Response(StrEnum):
    UNDERSTOOD = "understood"
    DEFERRED = "deferred"
    MISREAD = "misread"
    IGNORED = "ignored"
    UNRESOLVED = "unresolved"


def response_to(clue: Turn) -> tuple[Response, Turn | None]:
    """The response, and the turn that showed it."""
    if misreading := _misreading(clue):
        return Response.MISREAD, misreading
    meaning = clue.appraisal.meaning
    if meaning.sense is Sense.PLAY and meaning.promise:
        responses = [_first_chance(clue, seat, order) for seat, order in _asked(meaning.promise)]
        ignored = (response for response in responses if response[0] is Response.IGNORED)
        return next(ignored, responses[0])
    if meaning.sense is Sense.PLAY and meaning.focus is not None:
        return _first_chance(clue, clue.move.target, meaning.focus)
    kept = (*meaning.moved, *clue.appraisal.fixed)
    for turn in _turns_of(clue, clue.move.target, kept) if kept else ():
        if not turn.move.is_clue and turn.move.target in kept:
            is_fault = turn.event.misplayed or (
                turn.move.target in meaning.moved and not turn.is_good_play
            )
            return Response.MISREAD if is_fault else Response.UNDERSTOOD, turn
        if turn.move.kind == MoveKind.DISCARD or not meaning.moved:
            return Response.UNDERSTOOD, turn
    return Response.UNRESOLVED, None


def _asked(promise: Promise) -> list[tuple[int, int]]:
    """The seat and order of each blind play, then of the focus."""
    links = promise.meant.links if promise.meant else ()
    blind = promise.meant.blind_plays if promise.meant else ()
    return [
        *((k.seat, k.order) for k in links if k.order in blind),
        (promise.receiver, promise.focus),
    ]


def _turns_of(clue: Turn, seat: int, cards: tuple[int, ...] = ()) -> list[Turn]:
    """A seat's turns after the clue, until another clue touches its focus or these cards."""
    turns = []
    watched = {clue.appraisal.meaning.focus, *cards}
    for turn in clue.hearing.between(clue.number + 1, len(clue.hearing.turns)):
        if watched.intersection(turn.event.touched):
            break
        if turn.seat == seat:
            turns.append(turn)
    return turns


def _misreading(clue: Turn) -> Turn | None:
    """The receiver's move on a card of this clue that no reading of it allowed."""
    for index, turn in enumerate(_turns_of(clue, clue.move.target)):
        ruling = clue.hearing.rulings.get(turn.number)
        order = None if turn.move.is_clue else turn.move.target
        is_about_it = order == clue.appraisal.meaning.focus or (
            index == 0 and order in clue.event.touched
        )
        if (
            ruling
            and is_about_it
            and ruling.kind in _MISREADINGS
            and ruling.verdict is Verdict.MISTAKE
        ):
            return turn
    return None


def _first_chance(clue: Turn, seat: int, order: int) -> tuple[Response, Turn | None]:
    """What the holder did with the card, by the first turn on which it was due."""
    response: tuple[Response, Turn | None] = (Response.UNRESOLVED, None)
    for turn in _turns_of(clue, seat):
        if not turn.move.is_clue and turn.move.target == order:
            is_play = turn.move.kind == MoveKind.PLAY
            return Response.UNDERSTOOD if is_play else Response.UNRESOLVED, turn
        if order in turn.before.plays(seat):
            is_idle = turn.move.kind == MoveKind.DISCARD and not may_be_signal(turn)
            is_safe = clue.hearing.is_among(order, turn.table.playable)
            if is_idle and not (is_safe and clue.hearing.profile.switches.strict):
                return Response.UNRESOLVED, turn
            return Response.IGNORED if is_idle else Response.DEFERRED, turn
        response = (Response.DEFERRED, turn)
    return response
