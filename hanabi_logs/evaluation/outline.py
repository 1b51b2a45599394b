"""A position cut down to its needed cards, so that an ending can be played out quickly.

A clue makes one card known, and a discard throws no needed card away unless `Hands` says so.
"""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import count_bits, is_within, lowest
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.records import HALVES, NONE, Book, Position
from hanabi_logs.evaluation.notes import GOTTEN, PLANNED, Notes
from hanabi_logs.evaluation.survey import Survey, after_playing, cards_in_deck, chop_of
from hanabi_logs.rules.cards import MAX_IDENTITIES
from hanabi_logs.rules.options import MAX_PLAYERS

Outline: TypeAlias = Any
OUTLINE = record(
    held=(np.int64, MAX_PLAYERS),  # [seat] -> its needed identities
    known=(np.int64, MAX_PLAYERS),  # those that it will play when they can be played
    newest=(np.int64, MAX_PLAYERS),  # its card in slot 1, if that is needed and untouched
    on_chop=(np.int64, MAX_PLAYERS),  # the needed card that its next discard would throw away
    playable=np.int64,
    needed=np.int64,
    in_deck=np.int64,
    twice_in_deck=np.int64,
    deck_size=np.int64,
    half_tokens=np.int64,
    turns_left=np.int64,
    seat=np.int64,
)

# What stays the same while an outline is played out.
Hands: TypeAlias = Any
HANDS = record(
    beliefs=(np.int64, (MAX_PLAYERS, MAX_IDENTITIES)),  # [seat, identity] -> what it is taken for
    at_start=(np.int64, MAX_PLAYERS),  # [seat] -> the identities that `beliefs` has for it
    look_alikes=(np.int64, MAX_PLAYERS),  # [seat] -> what its cards that are not gotten could be
    needed=np.int64,  # at the start
    has_spare_life=np.bool_,
)


@kernel
def draw_outline(
    book: Book, position: Position, notes: Notes, survey: Survey, outline: Outline, hands: Hands
) -> None:
    outline.playable, outline.needed = position.playable & position.needed, position.needed
    outline.in_deck, outline.twice_in_deck = survey.in_deck, survey.twice_in_deck
    outline.deck_size, outline.half_tokens = cards_in_deck(book, position), position.half_tokens
    outline.turns_left, outline.seat = position.turns_left, position.seat
    hands.needed, hands.has_spare_life = position.needed, position.strikes + 1 < book.lives
    for seat in range(book.num_players):
        _outline_hand(position, notes, survey, seat, outline, hands)


@kernel
def _outline_hand(
    position: Position, notes: Notes, survey: Survey, seat: int, outline: Outline, hands: Hands
) -> None:
    seen = known = newest = look_alikes = 0
    has_trash = False
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card, belief = survey.cards[order] & position.needed, survey.beliefs[order]
        is_gotten = notes.marks[order] & GOTTEN != 0
        has_trash |= not belief & position.needed
        newest = 0 if is_gotten else card
        look_alikes |= 0 if is_gotten else belief
        if card and (is_gotten or not card & seen):
            hands.beliefs[seat, lowest(card)] = belief if belief & card else 0
            known |= card if belief == card or notes.marks[order] & PLANNED else 0
        seen |= card
    chop = chop_of(position, notes, seat, 0)
    is_exposed = chop != NONE and not has_trash
    outline.on_chop[seat] = survey.cards[chop] & seen & ~known if is_exposed else 0
    outline.held[seat], outline.known[seat], outline.newest[seat] = seen, known, newest
    hands.at_start[seat], hands.look_alikes[seat] = seen, look_alikes


@kernel
def sure_plays(outline: Outline, hands: Hands, seat: int) -> int:
    """The playable cards that a seat knows to be playable."""
    cards = outline.held[seat] & outline.playable
    sure = cards & outline.known[seat]
    unsure = cards & hands.at_start[seat] & ~sure
    gone = hands.needed & ~outline.needed
    while unsure:
        if is_within(hands.beliefs[seat, lowest(unsure)] & ~gone, outline.playable):
            sure |= unsure & -unsure
        unsure &= unsure - 1
    return int(sure)


@kernel
def most_plays(book: Book, outline: Outline) -> int:
    turns = outline.turns_left
    turns = outline.deck_size + book.num_players if turns == NONE else turns
    return int(min(count_bits(outline.needed), turns))


@kernel
def play(book: Book, survey: Survey, outline: Outline, card: int) -> None:
    outline.needed &= ~card
    outline.playable = after_playing(survey, outline.playable, card) & outline.needed
    if card & survey.tops:
        outline.half_tokens = min(outline.half_tokens + book.finish_gain, book.max_half_tokens)
    outline.in_deck &= ~card
    outline.twice_in_deck &= ~card
    for seat in range(book.num_players):
        _forget(outline, seat, card)


@kernel
def discard(book: Book, outline: Outline) -> None:
    seat = outline.seat
    _forget(outline, seat, outline.on_chop[seat])
    outline.half_tokens = min(outline.half_tokens + book.discard_gain, book.max_half_tokens)


@kernel
def clue(outline: Outline, seat: int, card: int) -> None:
    """With no card, it is a stall."""
    outline.known[seat] |= card
    outline.on_chop[seat] &= ~card
    outline.half_tokens -= HALVES


@kernel
def end_turn(book: Book, outline: Outline, draws: bool, card: int) -> None:
    """`card` is the needed one that is drawn, or 0 for any other."""
    seat = outline.seat
    if outline.turns_left > 0:
        outline.turns_left -= 1
    elif draws:
        outline.in_deck &= ~(card & ~outline.twice_in_deck)
        outline.twice_in_deck &= ~card
        outline.held[seat] |= card
        outline.newest[seat] = card
        outline.deck_size -= 1
        outline.turns_left = NONE if outline.deck_size else book.num_players
    outline.seat = seat + 1 if seat + 1 < book.num_players else 0


@kernel
def _forget(outline: Outline, seat: int, card: int) -> None:
    outline.held[seat] &= ~card
    outline.known[seat] &= ~card
    outline.newest[seat] &= ~card
    outline.on_chop[seat] &= ~card
