"""The better move, found from the mover's own beliefs."""

from hanabi_logs.conventions.beliefs.appraisal import Appraisal, appraise
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.rules import Move


def saving_clues(mind: Mind, seat: int) -> list[Appraisal]:
    """The clues that keep this seat's chop and mislead nobody, the best first."""
    chop = mind.chop(seat)
    clues = (appraise(mind, clue) for clue in mind.table.clues_to(seat))
    saves = [clue for clue in clues if clue.is_true and clue.after.chop(seat) != chop]
    clean = [clue for clue in saves if not clue.bad_touches]
    return sorted(clean or saves, key=_worth, reverse=True)


def sound_clues(mind: Mind) -> list[Appraisal]:
    """The best first."""
    return sorted((clue for clue in _clues(mind) if clue.is_sound), key=_worth, reverse=True)


def is_occupied(mind: Mind, seat: int) -> bool:
    """As `Mind.is_busy`, but a play that this seat can see would fail is no reason to relax."""
    plays, table = mind.plays(seat), mind.table
    would_fail = plays and all(table.is_among(order, ~table.playable) for order in plays)
    return bool(mind.trash(seat)) if would_fail else mind.is_busy(seat)


def is_about_to_lose(mind: Mind, seat: int) -> bool:
    """Whether a seat has nothing to do but discard a last copy."""
    chop, table = mind.chop(seat), mind.table
    return chop is not None and table.is_among(chop, table.critical) and not mind.is_busy(seat)


def clean_move(mind: Mind, instead_of: Move) -> Move | None:
    """What the conventions ask of this seat: an urgent save, a play, a clue, else a discard."""
    seat, table = mind.seat, mind.table
    if is_about_to_lose(mind, next_seat := table.next_seat(seat)) and table.tokens >= 1:
        saves = [save.clue for save in saving_clues(mind, next_seat)]
        if saves:
            return next((clue for clue in saves if clue != instead_of), None)
    moves = [Move.play(order) for order in mind.plays(seat)[:1]]
    moves = moves or [clue.clue for clue in sound_clues(mind)]
    if table.may_discard and table.pace > 0 and (spare := usual_discard(mind)) is not None:
        moves.append(Move.discard(spare))
    moves = moves or [clue.clue for clue in _clues(mind) if clue.is_true and not clue.bad_touches]
    return next((move for move in moves if move != instead_of), None)


def usual_discard(mind: Mind) -> int | None:
    """Known trash first, then the chop."""
    return next(iter(mind.trash(mind.seat)), mind.chop(mind.seat))


def _clues(mind: Mind) -> list[Appraisal]:
    seats = mind.table.seats_after(mind.seat)
    return [appraise(mind, clue) for seat in seats for clue in mind.table.clues_to(seat)]


def _worth(clue: Appraisal) -> tuple[int, ...]:
    return (not clue.maybe_mine, len(clue.fixed), len(clue.plays), len(clue.kept))
