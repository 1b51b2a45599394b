"""The better move, found from the mover's own beliefs."""

from collections.abc import Iterator
from itertools import chain

from hanabi_logs.conventions.beliefs.appraisal import Appraisal, appraise
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.judging.hearing import Turn
from hanabi_logs.rules import Move, MoveKind, identities_in


def saving_clues(mind: Mind, seat: int) -> list[Appraisal]:
    """The true clues that keep this seat's chop and put nothing as dear there, the best first."""
    chop, stake = mind.chop(seat), _at_stake(mind, seat)
    clues = (appraise(mind, clue) for clue in mind.table.clues_to(seat))
    saves = [
        clue
        for clue in clues
        if clue.is_true
        and clue.after.chop(seat) != chop
        and (clue.after.is_busy(seat) or _at_stake(clue.after, seat) < stake)
    ]
    clean = [clue for clue in saves if not clue.bad_touches]
    plain = [clue for clue in clean or saves if chop in clue.after.table.touched]
    return sorted(plain or clean or saves, key=_worth, reverse=True)


def occupying_clues(mind: Mind, seat: int) -> list[Appraisal]:
    """The sound clues that give this seat a card to play, which puts off its discard."""
    clues = (appraise(mind, clue) for clue in mind.table.clues_to(seat))
    found = [
        clue
        for clue in clues
        if clue.is_sound
        and any(mind.table.is_among(o, mind.table.playable) for o in clue.after.plays(seat)[:1])
    ]
    return sorted(found, key=_worth, reverse=True)


def _at_stake(mind: Mind, seat: int) -> float:
    """The points that go with a seat's chop; half a point for a protected card with a twin left."""
    chop, table = mind.endangered(seat), mind.table
    if chop is None:
        return 0
    if not table.is_among(chop, table.critical):
        return 0.5
    below = table.ladders.below
    return 1 + sum(table.cards[chop] in below[card] for card in identities_in(table.needed))


def is_occupied(mind: Mind, seat: int) -> bool:
    """As `Mind.is_busy`, but a play that this seat can see would fail is no reason to relax."""
    plays, table = mind.plays(seat), mind.table
    would_fail = plays and all(table.is_among(order, ~table.playable) for order in plays)
    return bool(mind.trash(seat)) if would_fail else mind.is_busy(seat)


def is_about_to_lose(mind: Mind, seat: int) -> bool:
    """Whether a seat has nothing to do but discard a last copy."""
    chop, table = mind.chop(seat), mind.table
    return chop is not None and table.is_among(chop, table.critical) and not mind.is_busy(seat)


def clean_move(turn: Turn) -> Move | None:
    """What the conventions asked of the mover instead. We never advise what would have failed."""
    moves = _clean_moves(turn.before)
    if turn.event.misplayed:
        moves = chain(moves, _ways_to_wait(turn.before))
    return next((move for move in moves if move != turn.move and is_harmless(turn, move)), None)


def is_harmless(turn: Turn, move: Move) -> bool:
    if move.kind == MoveKind.PLAY:
        return turn.hearing.is_among(move.target, turn.table.playable)
    return move.is_clue or not turn.hearing.is_among(move.target, turn.table.critical)


def _clean_moves(mind: Mind) -> Iterator[Move]:
    """An urgent save and nothing else; or a play, a sound clue, a discard, a harmless stall."""
    table = mind.table
    following = table.next_seat(mind.seat)
    if is_about_to_lose(mind, following) and (saves := saving_clues(mind, following)):
        yield from (save.clue for save in saves)
        return
    yield from map(Move.play, mind.plays(mind.seat))
    seats = table.seats_after(mind.seat)
    clues = [appraise(mind, clue) for seat in seats for clue in table.clues_to(seat)]
    clues.sort(key=_worth, reverse=True)
    yield from (clue.clue for clue in clues if clue.is_sound)
    if table.may_discard and table.pace > 0 and (spare := usual_discard(mind)) is not None:
        yield Move.discard(spare)
    yield from (clue.clue for clue in clues if clue.is_true and not clue.bad_touches)


def _ways_to_wait(mind: Mind) -> Iterator[Move]:
    """Flawed moves that still beat a strike: a safe discard, or a clue that misleads nobody."""
    table = mind.table
    if table.may_discard:
        safe = (o for o in table.hands[mind.seat] if not mind.inferred[o] & table.critical)
        yield from map(Move.discard, safe)
    clues = (clue for seat in table.seats_after(mind.seat) for clue in table.clues_to(seat))
    yield from (clue for clue in clues if appraise(mind, clue).is_true)


def usual_discard(mind: Mind) -> int | None:
    """Known trash first, then the chop."""
    return next(iter(mind.trash(mind.seat)), mind.chop(mind.seat))


def _worth(clue: Appraisal) -> tuple[int, ...]:
    return (not clue.maybe_mine, len(clue.fixed), len(clue.plays), len(clue.kept))
