"""Games of teams that have habits and no conventions. They have a network of their own."""

from random import Random
from typing import Any

import numpy as np

from hanabi_logs.bots.habitual.memory import MEMORY, Memory, belief, look_around, remember
from hanabi_logs.bots.habitual.policy import choose_move
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import POSITION, Book, Deck, MoveRecord, Position, Records
from hanabi_logs.engine.step import Fault, check_move, deal, make_move
from hanabi_logs.evaluation.habit_records import HABITS, habit_records
from hanabi_logs.evaluation.notes import GOTTEN, NOTES, write_habits
from hanabi_logs.rules import MoveKind
from hanabi_logs.rules.cards import MAX_SUITS
from hanabi_logs.rules.options import MAX_PLAYERS
from training.compiling import kernel
from training.games import STEP, Part
from training.quick_games import dealt_lines

_USUAL = 0.4  # the chance that a team has a habit as beginners do, and not at random
_SHARED = 0.75  # the chance that a player has it as their team does
_RATE_OF_TRYING = 0.08
_SHARE_OF_CLUES, _SHARE_OF_PLAYS = 0.55, 0.1  # among the moves tried; the rest are discards
_TRIES_FOR_A_CLUE = 8
_MOST_STEPS = 240
_TYPICAL_STEPS = 76


def random_habits(rng: Random, players: int) -> list[Habits]:
    def varied(habits: Habits, kept: float) -> Habits:
        other = (rng.choice([*Discards]), *(rng.random() < 0.5 for _ in Habits._fields[1:]))
        pairs = zip(habits, other, strict=True)
        return Habits._make(ours if rng.random() < kept else theirs for ours, theirs in pairs)

    team = varied(Habits(), _USUAL)
    return [varied(team, _SHARED) for _ in range(players)]


def habit_part(games: int, rng: np.random.Generator) -> Part:
    lines, dice = dealt_lines(games, rng)[0], Random(rng.bytes(8))
    habits, notes = np.zeros((games, MAX_PLAYERS), HABITS), np.zeros(games, NOTES)
    for game, players in enumerate(lines["book"]["num_players"]):
        habits[game, :players] = habit_records(team := random_habits(dice, players))
        write_habits(notes[game : game + 1], team)
    steps = np.zeros(games * _TYPICAL_STEPS + _MOST_STEPS, STEP)
    tables = np.zeros(games + 1, POSITION), np.zeros(games + 1, MEMORY)
    return Part.with_deals(lines, steps[: _play(lines, habits, notes, rng, *tables, steps)])


@kernel
def _play(
    lines: Records,
    habits: Records,
    notes: Records,
    rng: np.random.Generator,
    positions: Records,
    memories: Records,
    steps: Records,
) -> int:
    """Play as many of the games as `steps` has room for. Returns how many steps were filled.

    The last position and memory are spare, to imagine a clue in.
    """
    count = 0
    for game in range(len(lines)):
        if count + _MOST_STEPS > len(steps):
            break
        book, deck, team = lines[game].book, lines[game].deck.copy(), habits[game]
        position, memory = positions[game], memories[game]
        deal(book, position)
        while not is_over(book, position, deck):
            last = count + (rng.random() < _RATE_OF_TRYING)
            for row in range(count, last + 1):
                step = steps[row]
                step.line, step.position, step.notes = game, position, notes[game]
                step.is_set_aside = row < last
                choose_move(book, position, deck, team, memory, rng, step.move)
                if row > count:
                    _try_another(book, position, deck, rng, step.move)
                positions[-1], memories[-1] = position, memory
                _write_beliefs(book, positions[-1], deck, team, memories[-1], step)
            make_move(book, position, deck, steps[last].move)
            remember(position, team, memory)
            count = last + 1
    return count


@kernel
def _try_another(
    book: Book, position: Position, deck: Deck, rng: np.random.Generator, move: MoveRecord
) -> None:
    """Put any legal move in the place of this one. Every held card may be played."""
    seat, share = position.seat, rng.random()
    for _ in range(_TRIES_FOR_A_CLUE if share < _SHARE_OF_CLUES else 0):
        move.kind = MoveKind.COLOR_CLUE.value + rng.integers(0, 2)
        move.target = (seat + rng.integers(1, book.num_players)) % book.num_players
        move.value = rng.integers(0, MAX_SUITS)
        if check_move(book, position, deck, move) == Fault.NONE:
            return
    move.kind, move.value = MoveKind.DISCARD.value, 0
    move.target = position.hands[seat, rng.integers(0, position.hand_sizes[seat])]
    if share > 1 - _SHARE_OF_PLAYS or check_move(book, position, deck, move) != Fault.NONE:
        move.kind = MoveKind.PLAY.value


@kernel
def _write_beliefs(
    book: Book, position: Position, deck: Deck, habits: Records, memory: Memory, step: Any
) -> None:
    """As the reader has them from the mover's seat: before a play or a discard, after a clue."""
    if step.move.kind >= MoveKind.COLOR_CLUE:
        make_move(book, position, deck, step.move)
        remember(position, habits, memory)
        position.seat = position.mover
        look_around(book, position, deck, memory)
    step.notes.beliefs[:] = book.all_identities
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            step.notes.beliefs[order] = belief(memory, order, habits[seat].plays_on_clue)
            step.notes.marks[order] = GOTTEN * position.touched[order]
