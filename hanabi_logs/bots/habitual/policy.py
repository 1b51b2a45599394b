"""A habitual player's move: a play, else a good clue, else a guess, else a discard."""

import numpy as np

from hanabi_logs.bots.habitual.clues import NO_CLUE, best_clue
from hanabi_logs.bots.habitual.memory import (
    Memory,
    belief,
    chance,
    is_at_risk,
    last_copies,
    look_around,
)
from hanabi_logs.conventions.learning.moments import FAIR_CHANCE
from hanabi_logs.engine.bits import is_within
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import HALVES, NONE, Book, Deck, MoveRecord, Position, Records
from hanabi_logs.evaluation.habit_records import SeatHabits
from hanabi_logs.rules import MoveKind

_WORTH_A_TOKEN = 0.55
_WORTH_A_SPARE_TOKEN = 0.35
_SPARE_FROM = 3  # tokens
_CHANCE_ON_THE_LAST_LIFE = 0.55
_THROWS_MARKED = 0.6  # how often one who does not keep marked cards discards one
_DOUBT = 0.8  # the most that chance adds to the risk that they see in a marked card


@kernel
def choose_move(
    book: Book,
    position: Position,
    deck: Deck,
    habits: Records,
    memory: Memory,
    rng: np.random.Generator,
    move: MoveRecord,
) -> None:
    """Write it into `move`. The mover's own cards in `deck` are not looked at."""
    look_around(book, position, deck, memory)
    own = habits[position.seat]
    card = _card_to_play(position, own, memory)
    if card != NONE:
        _write(move, MoveKind.PLAY.value, card)
        return
    worth = best_clue(book, position, habits, memory, rng, move)
    may_discard = position.half_tokens < book.max_half_tokens or book.discard_at_max_clues
    has_spare = position.half_tokens >= _SPARE_FROM * HALVES
    enough = _WORTH_A_SPARE_TOKEN if has_spare else _WORTH_A_TOKEN
    if worth > (enough if may_discard else NO_CLUE):
        return
    card, odds = _best_guess(book, position, memory)
    if not may_discard or _dares(book, position, own, odds):
        _write(move, MoveKind.PLAY.value, card)
    else:
        _write(move, MoveKind.DISCARD.value, _card_to_discard(book, position, own, memory, rng))


@kernel
def _write(move: MoveRecord, kind: int, order: int) -> None:
    move.kind, move.target, move.value = kind, order, 0


@kernel
def _card_to_play(position: Position, own: SeatHabits, memory: Memory) -> int:
    """A sure card, before one that a clue has called for."""
    for takes_as_play in (False, own.plays_on_clue):
        for place in range(position.hand_sizes[position.seat]):
            order: int = position.hands[position.seat, place]
            if is_within(belief(memory, order, takes_as_play), position.playable):
                return order
    return NONE


@kernel
def _best_guess(book: Book, position: Position, memory: Memory) -> tuple[int, float]:
    """The marked card that is likeliest to play, and its chance."""
    best, best_odds = position.hands[position.seat, 0], 0.0
    for place in range(position.hand_sizes[position.seat]):
        order = position.hands[position.seat, place]
        odds = chance(book, position, memory, order, position.playable)
        if position.touched[order] and odds > best_odds:
            best, best_odds = order, odds
    return best, best_odds


@kernel
def _dares(book: Book, position: Position, own: SeatHabits, odds: float) -> bool:
    if position.strikes + 1 == book.lives:
        return bool(own.guesses and odds >= _CHANCE_ON_THE_LAST_LIFE)
    is_last_turn = position.turns_left != NONE
    return bool(odds > 0 if is_last_turn else own.guesses and odds >= FAIR_CHANCE)


@kernel
def _card_to_discard(
    book: Book, position: Position, own: SeatHabits, memory: Memory, rng: np.random.Generator
) -> int:
    unmarked, marked, least_risk, at_risk = NONE, NONE, np.inf, 0
    for place in range(position.hand_sizes[position.seat]):
        order: int = position.hands[position.seat, place]
        if not belief(memory, order, own.plays_on_clue) & position.needed:
            return order
        if is_at_risk(position, own, position.seat, order):
            at_risk += 1
            unmarked = order if rng.random() * at_risk < 1 else unmarked
        elif position.touched[order]:
            risk = chance(book, position, memory, order, last_copies(position))
            risk += _DOUBT * rng.random()
            if risk < least_risk:
                marked, least_risk = order, risk
    throws_marked = not own.keeps_marked and least_risk < 1 and rng.random() < _THROWS_MARKED
    return marked if unmarked == NONE or throws_marked else unmarked
