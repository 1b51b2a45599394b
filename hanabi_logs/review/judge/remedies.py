"""The moves that the conventions allowed instead. The evaluator says which of them is best."""

from collections.abc import Iterator
from itertools import chain

from hanabi_logs.conventions.model.cards import Order, Seat
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.conventions.reader.appraisal import Appraisal, team_would_know
from hanabi_logs.review.judge.decisions import Decision
from hanabi_logs.rules import Move, MoveKind, identities_in


def saving_clues(decision: Decision, seat: Seat) -> list[Appraisal]:
    """The true clues that keep this seat's chop and put nothing as dear there, the best first."""
    chop, stake = decision.before.chop(seat), _at_stake(decision.before, seat)
    saves = [
        clue
        for clue in decision.clues_to(seat)
        if clue.is_true
        and clue.after.chop(seat) != chop
        and (clue.after.is_busy(seat) or _at_stake(clue.after, seat) < stake)
    ]
    clean = [clue for clue in saves if not clue.bad_touches]
    plain = [clue for clue in clean or saves if chop in clue.after.sight.touched]
    return decision.best_clues_first(plain or clean or saves)


def occupying_clues(decision: Decision, seat: Seat) -> list[Appraisal]:
    """The sound clues that give this seat a card to play, which puts off its discard."""
    sight = decision.sight
    found = [
        clue
        for clue in decision.clues_to(seat)
        if clue.is_sound
        and any(sight.is_among(order, sight.playable) for order in clue.after.plays(seat)[:1])
    ]
    return decision.best_clues_first(found)


def fixing_clues(decision: Decision, card: Order) -> list[Appraisal]:
    """The clues that stop this card from being misplayed, and start no other misplay."""
    clues = decision.clues_to(decision.sight.holders[card])
    return decision.best_clues_first(c for c in clues if card in c.fixed and c.is_true)


def _at_stake(mind: Mind, seat: Seat) -> float:
    """The points that go with a seat's chop; half a point for a protected card with a twin left."""
    chop, sight = mind.endangered(seat), mind.sight
    if chop is None:
        return 0
    if not sight.is_among(chop, sight.critical):
        return 0.5
    below = sight.stack_order.below
    return 1 + sum(sight.cards[chop] in below[card] for card in identities_in(sight.needed))


def is_occupied(mind: Mind, seat: Seat) -> bool:
    """As `Mind.is_busy`, but a play that this seat can see would fail is no reason to relax."""
    plays, sight = mind.plays(seat), mind.sight
    would_fail = plays and all(sight.is_among(order, ~sight.playable) for order in plays)
    return bool(mind.trash(seat)) if would_fail else mind.is_busy(seat)


def is_about_to_lose(mind: Mind, seat: Seat) -> bool:
    """Whether a seat has nothing to do but discard a last copy."""
    chop, sight = mind.chop(seat), mind.sight
    return chop is not None and sight.is_among(chop, sight.critical) and not mind.is_busy(seat)


def usual_discard(mind: Mind) -> Order | None:
    """Known trash first, then the chop."""
    return next(iter(mind.trash(mind.seat)), mind.chop(mind.seat))


def clean_move(decision: Decision) -> Move | None:
    """The best move that the conventions allowed instead, and that would not have failed."""
    groups = [_clean_moves(decision), _ways_to_wait(decision) if decision.last.misplayed else ()]
    for group in groups:
        if moves := [m for m in group if m != decision.move and is_harmless(decision, m)]:
            return decision.best_first(dict.fromkeys(moves))[0]
    return None


def is_harmless(decision: Decision, move: Move) -> bool:
    case, sight = decision.case, decision.sight
    if move.kind == MoveKind.PLAY:
        return case.is_among(Order(move.target), sight.playable)
    return move.is_clue or not case.is_among(Order(move.target), sight.critical)


def all_clues(decision: Decision) -> list[Appraisal]:
    clues = chain(*map(decision.clues_to, decision.sight.seats_after(decision.seat)))
    return [clue for clue in clues if team_would_know(decision.case.profile, clue)]


def harmless_clues(decision: Decision) -> list[Move]:
    return [clue.clue for clue in all_clues(decision) if clue.is_true and not clue.bad_touches]


def _clean_moves(decision: Decision) -> Iterator[Move]:
    """An urgent save and nothing else; or a play or sound clue, a discard, a harmless stall."""
    mind, sight = decision.before, decision.sight
    following = sight.next_seat(mind.seat)
    if is_about_to_lose(mind, following) and (saves := saving_clues(decision, following)):
        yield from (save.clue for save in saves)
        return
    plays = mind.plays(mind.seat)
    yield from map(Move.play, plays)
    yield from (clue.clue for clue in all_clues(decision) if clue.is_sound)
    spare = usual_discard(mind)
    if sight.may_discard and spare is not None and (sight.pace > 0 or not sight.deck_size):
        yield Move.discard(spare)
    yield from harmless_clues(decision)


def _ways_to_wait(decision: Decision) -> Iterator[Move]:
    """Flawed moves that still beat a strike: a safe discard, or a clue that misleads nobody."""
    mind, sight = decision.before, decision.sight
    if sight.may_discard:
        yield from (Move.discard(o) for o in decision.hand if not mind.inferred[o] & sight.critical)
    yield from (clue.clue for clue in all_clues(decision) if clue.is_true)
