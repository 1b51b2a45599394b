"""The search of the last rounds: the best moves of an outline, over every order of the deck.

A player plays only a card that they know to be playable, or their newest on their last turn. Nobody
chooses by the deck's order. numba cannot cache a function that calls itself, so the search keeps a
stack of its own.
"""

from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import count_bits, lowest
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.records import HALVES, NONE, Book, Records
from hanabi_logs.evaluation.outline import (
    OUTLINE,
    Hands,
    Outline,
    clue,
    discard,
    end_turn,
    most_plays,
    play,
    sure_plays,
)
from hanabi_logs.evaluation.survey import Survey, following

UNSETTLED = -1.0  # the search ran out of work
_DEEPEST = 96  # turns
_MOST_STEPS = 48
_MEMORY = 1 << 13
_CLOSE_ENOUGH = 1e-9
_MIXER = 0x2545F4914F6CDD1D


class _Kind(IntEnum):
    PLAY = 0
    CLUE = 1
    DISCARD = 2


# A position on the search's path, and how far it has got with its steps and their draws.
_Frame: TypeAlias = Any
_FRAME = record(
    key=np.int64,
    kinds=(np.int8, _MOST_STEPS),
    seats=(np.int8, _MOST_STEPS),  # of a clue's receiver
    cards=(np.int64, _MOST_STEPS),
    num_steps=np.int64,
    step=np.int64,
    draws=np.int64,  # the needed cards that are yet to be tried as this step's draw
    blanks=np.int64,  # the deck's other cards, until they are tried
    chance=np.float64,  # of the draw that is being tried
    value=np.float64,  # of this step, so far
    best=np.float64,
    most=np.float64,
)
_ENTRY = record(key=np.int64, value=np.float64)
_TASK = record(
    work_left=np.int64,
    is_best_case=np.bool_,  # everyone knows their cards, and the deck lies as well as it can
    salt=np.int64,  # tells the beliefs of one search from another's, as they share a memory
)


class Searcher(NamedTuple):
    tasks: Records  # one
    outlines: Records  # [depth]
    frames: Records
    memory: Records

    @classmethod
    def new(cls, work: int, *, is_best_case: bool = False) -> "Searcher":
        """`work` is the number of positions that all of its searches together may look at."""
        tasks = np.zeros(1, _TASK)
        tasks["work_left"], tasks["is_best_case"] = work, is_best_case
        path = np.empty(_DEEPEST, OUTLINE), np.empty(_DEEPEST, _FRAME)
        return cls(tasks, *path, np.zeros(_MEMORY if work else 1, _ENTRY))


@kernel
def expected_plays(book: Book, survey: Survey, hands: Hands, searcher: Searcher) -> float:
    """The cards still to be played from `searcher.outlines[0]`, or UNSETTLED."""
    tasks, outlines, frames, memory = searcher
    task, depth = tasks[0], 0
    task.salt = _salt(book, hands)
    _open(book, survey, outlines[0], hands, task, frames[0], memory)
    while True:
        frame = frames[depth]
        if frame.step < frame.num_steps:
            task.work_left -= 1
            if task.work_left < 0 or depth + 1 == _DEEPEST:
                return UNSETTLED
            depth += 1
            outlines[depth] = outlines[depth - 1]
            _take_step(book, survey, outlines[depth], frame)
            _open(book, survey, outlines[depth], hands, task, frames[depth], memory)
            continue
        entry = memory[frame.key & (_MEMORY - 1)]
        entry.key, entry.value = frame.key, frame.best
        if depth == 0:
            return float(frame.best)
        depth -= 1
        _count_outcome(outlines[depth], task, frames[depth], frame.best)


@kernel
def _open(
    book: Book,
    survey: Survey,
    outline: Outline,
    hands: Hands,
    task: Any,
    frame: _Frame,
    memory: Records,
) -> None:
    """List a position's steps. It has none if it is over, or its value is remembered."""
    if task.is_best_case:
        for seat in range(book.num_players):
            outline.known[seat], outline.on_chop[seat], outline.newest[seat] = (
                outline.held[seat],
                0,
                0,
            )
    frame.key, frame.most = _key(book, outline, task.salt), most_plays(book, outline)
    frame.step = frame.num_steps = frame.best = 0
    entry = memory[frame.key & (_MEMORY - 1)]
    if entry.key == frame.key:
        frame.best = entry.value
    elif frame.most:
        _list_plays(outline, hands, frame)
        may_play_deck = task.is_best_case and book.deck_plays and outline.deck_size == 1
        if may_play_deck and outline.in_deck & outline.playable:
            _list(frame, _Kind.PLAY, outline.seat, outline.in_deck)
        if outline.half_tokens >= HALVES:
            _list_clues(book, survey, outline, hands, frame)
        if outline.half_tokens < book.max_half_tokens or task.is_best_case:
            _list(frame, _Kind.DISCARD, outline.seat, 0)
        _begin_step(outline, frame)


@kernel
def _list_plays(outline: Outline, hands: Hands, frame: _Frame) -> None:
    seat = outline.seat
    cards = sure_plays(outline, hands, seat)
    if outline.turns_left != NONE:
        guess = outline.newest[seat] & outline.playable
        cards |= guess if hands.has_spare_life else guess & ~hands.look_alikes[seat]
    while cards:
        _list(frame, _Kind.PLAY, seat, cards & -cards)
        cards &= cards - 1


@kernel
def _list_clues(book: Book, survey: Survey, outline: Outline, hands: Hands, frame: _Frame) -> None:
    """A clue is about a card that is at most one step from playable, or else it is a stall."""
    listed = frame.num_steps
    near = outline.playable | following(survey, outline.playable)
    for steps in range(1, book.num_players if outline.turns_left == NONE else outline.turns_left):
        seat = (outline.seat + steps) % book.num_players
        untold = outline.held[seat] & ~outline.known[seat] & ~sure_plays(outline, hands, seat)
        cards = untold & (near | outline.on_chop[seat])
        while cards and frame.num_steps + 1 < _MOST_STEPS:
            _list(frame, _Kind.CLUE, seat, cards & -cards)
            cards &= cards - 1
    if frame.num_steps == listed:
        _list(frame, _Kind.CLUE, outline.seat, 0)


@kernel
def _list(frame: _Frame, kind: _Kind, seat: int, card: int) -> None:
    step = frame.num_steps
    frame.kinds[step], frame.seats[step], frame.cards[step] = kind.value, seat, card
    frame.num_steps += 1


@kernel
def _begin_step(outline: Outline, frame: _Frame) -> None:
    frame.value, frame.draws, frame.blanks = 0, 0, 1
    if frame.kinds[frame.step] != _Kind.CLUE and outline.deck_size:
        useful = ~frame.cards[frame.step]
        frame.draws = outline.in_deck & useful
        copies = count_bits(frame.draws) + count_bits(outline.twice_in_deck & useful)
        frame.blanks = outline.deck_size - copies


@kernel
def _take_step(book: Book, survey: Survey, outline: Outline, frame: _Frame) -> None:
    """Make the frame's step, with the next of its draws."""
    kind, card, drawn = frame.kinds[frame.step], frame.cards[frame.step], frame.draws & -frame.draws
    draws = kind != _Kind.CLUE and outline.deck_size > 0
    copies = 1 + (drawn & outline.twice_in_deck != 0) if drawn else frame.blanks
    frame.chance = copies / outline.deck_size if draws else 1
    frame.draws &= ~drawn
    frame.blanks *= drawn != 0
    if kind == _Kind.PLAY:
        play(book, survey, outline, card)
    elif kind == _Kind.CLUE:
        clue(outline, frame.seats[frame.step], card)
    else:
        discard(book, outline)
    end_turn(book, outline, draws, drawn)


@kernel
def _count_outcome(outline: Outline, task: Any, frame: _Frame, later_plays: float) -> None:
    """Add one draw's outcome to its step, and go on to the next step when that one is settled."""
    plays = later_plays + (frame.kinds[frame.step] == _Kind.PLAY)
    frame.value = (
        max(frame.value, plays) if task.is_best_case else frame.value + frame.chance * plays
    )
    is_most = frame.value > frame.most - _CLOSE_ENOUGH
    if is_most or not (frame.draws or frame.blanks):
        frame.best = max(frame.best, frame.value)
        frame.step = frame.num_steps if is_most else frame.step + 1
        if frame.step < frame.num_steps:
            _begin_step(outline, frame)


@kernel
def _key(book: Book, outline: Outline, salt: int) -> int:
    key = _mixed(_mixed(_mixed(salt, outline.needed), outline.in_deck), outline.twice_in_deck)
    for count in (outline.deck_size, outline.half_tokens, outline.turns_left, outline.seat):
        key = _mixed(key, count)
    for seat in range(book.num_players):
        for cards in (outline.held, outline.known, outline.newest, outline.on_chop):
            key = _mixed(key, cards[seat])
    return key


@kernel
def _salt(book: Book, hands: Hands) -> int:
    salt = _mixed(_mixed(1, hands.needed), int(hands.has_spare_life))
    for seat in range(book.num_players):
        cards = hands.at_start[seat]
        salt = _mixed(_mixed(salt, cards), hands.look_alikes[seat] & hands.needed)
        while cards:
            salt = _mixed(salt, hands.beliefs[seat, lowest(cards)])
            cards &= cards - 1
    return salt


@kernel
def _mixed(key: int, value: int) -> int:
    product = (key + value + 1) * _MIXER
    return int(product ^ product >> 29)
