"""Fills the inputs that are about the whole table, and the move that led to it."""

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.bits import bit, count_bits
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.measures import usable_half_clues
from hanabi_logs.engine.records import HALVES, Book, Position
from hanabi_logs.evaluation.habit_records import NUM_HABITS
from hanabi_logs.evaluation.inputs import Copies, Inputs, Place
from hanabi_logs.evaluation.notes import FINESSED, FIRST_DUE, GOTTEN, MOVED, PLANNED, Notes
from hanabi_logs.evaluation.survey import Survey, cards_in_deck, chop_of, most_cards
from hanabi_logs.rules import MoveKind

_DECK_COUNTED_SINGLY = 16
_LOWEST_PACE = -1
_FEWEST_SPARE_CLUES = -8
_TYPICAL_SLIPS = 0.05
_TYPICAL_SIZE = 5  # of a hand, of a suit, and in suits


@kernel
def set_level(levels: NDArray[np.float32], level: int) -> None:
    levels[max(0, min(level, len(levels) - 1))] = 1


@kernel
def fill_table(book: Book, position: Position, survey: Survey, inputs: Inputs) -> None:
    deck, needed = cards_in_deck(book, position), position.needed
    to_get = count_bits(needed & ~survey.claimed)
    usable = max(usable_half_clues(book, position), position.half_tokens) // HALVES
    set_level(inputs.players, book.num_players)
    set_level(inputs.tokens, position.half_tokens // HALVES)
    set_level(inputs.lives, book.lives - position.strikes)
    beyond = max(0, deck - _DECK_COUNTED_SINGLY)
    set_level(inputs.deck, deck - beyond + beyond // 3)
    set_level(inputs.pace, deck + book.num_players - count_bits(needed) - _LOWEST_PACE)
    set_level(inputs.turns_left, position.turns_left)
    set_level(inputs.to_play, most_cards(book, position) - position.cards_played)
    set_level(inputs.to_get, to_get)
    set_level(inputs.to_draw, count_bits(needed & ~survey.in_hands))
    set_level(inputs.spare_clues, usable - to_get - _FEWEST_SPARE_CLUES)
    set_level(inputs.queue, count_bits(survey.queued))
    idle = heaviest = 0
    for seat in range(book.num_players):
        idle += not survey.held[seat]
        heaviest = max(heaviest, count_bits(survey.held[seat] & ~survey.held_twice))
    set_level(inputs.idle_seats, idle)
    set_level(inputs.heaviest_load, heaviest)


@kernel
def fill_team(book: Book, position: Position, notes: Notes, survey: Survey, inputs: Inputs) -> None:
    inputs.has_finesses = notes.has_finesses
    for steps in range(book.num_players):
        for habit in range(NUM_HABITS):
            inputs.habits[steps, habit] = notes.habits[
                (position.seat + steps) % book.num_players, habit
            ]
    inputs.slips, inputs.is_early_game = notes.slips / _TYPICAL_SLIPS, notes.is_early_game
    inputs.discard_refund = book.discard_gain / HALVES - 1
    inputs.hand_size = book.hand_size - _TYPICAL_SIZE
    inputs.num_suits = book.num_suits - _TYPICAL_SIZE
    once = twice = thrice = 0
    for clue in range(survey.num_clues):
        touch = survey.touches[clue]
        once, twice, thrice = once | touch, twice | once & touch, thrice | twice & touch
    hard = count_bits(position.needed & ~twice) + count_bits(position.needed & ~once)
    inputs.hard_to_touch = hard / _TYPICAL_SIZE
    inputs.easy_to_touch = count_bits(position.needed & thrice) / _TYPICAL_SIZE


@kernel
def fill_needed_cards(book: Book, position: Position, survey: Survey, inputs: Inputs) -> None:
    _, most_steps, most_unheld = inputs.by_distance.shape
    for suit in range(book.num_suits):
        height, unheld = position.heights[suit], 0
        for steps in range(book.stack_size - height):
            identity = book.routes[suit, 0, height + steps]
            card = bit(identity)
            if not card & position.needed:
                break
            place = _place(survey, card)
            copies = _copies(position, survey, card)
            inputs.by_points[place, copies, survey.resting[identity] - 1] += 1
            inputs.by_distance[place, min(steps, most_steps - 1), min(unheld, most_unheld - 1)] += 1
            unheld += not card & survey.in_hands


@kernel
def _place(survey: Survey, card: int) -> int:
    if card & survey.claimed:
        return Place.QUEUED.value if card & survey.queued else Place.GOTTEN.value
    return Place.IN_HAND.value if card & survey.in_hands else Place.IN_DECK.value


@kernel
def _copies(position: Position, survey: Survey, card: int) -> int:
    if not card & position.two_left:
        return Copies.LAST.value
    return Copies.SPARE_IN_DECK.value if card & survey.in_deck else Copies.ALL_HELD.value


@kernel
def fill_last_move(position: Position, notes: Notes, inputs: Inputs) -> None:
    """Teammates may read a meaning into a play or a discard that they did not expect."""
    if position.turn == 0:
        return
    kind, seat, order = position.move_kind, position.mover, position.move_target
    if kind >= MoveKind.COLOR_CLUE:
        inputs.was_clue, inputs.was_stall = 1, notes.is_stall
        inputs.was_unclear, inputs.was_last_resort = notes.is_unclear, notes.is_last_resort
        inputs.links, inputs.layers = notes.links, notes.layers
        inputs.receivers_links = notes.receivers_links
    elif kind == MoveKind.DISCARD:
        is_kept = (
            notes.marks[order] & (GOTTEN | MOVED) or 0 <= chop_of(position, notes, seat, 0) < order
        )
        inputs.was_discard = 1
        inputs.was_odd_discard = is_kept != 0 and notes.beliefs[order] & position.needed != 0
    else:
        inputs.was_misplay = position.misplayed
        inputs.was_unasked_play = not notes.marks[order] & PLANNED
    for place in range(position.hand_sizes[seat]):
        marks = notes.marks[position.hands[seat, place]]
        if marks & FIRST_DUE:
            inputs.put_off_play = kind != MoveKind.PLAY
            inputs.put_off_blind_play = marks & FINESSED != 0
