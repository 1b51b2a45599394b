"""The facts of one position with every hand known, from which the network's inputs are filled."""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import bit, is_within, lowest
from hanabi_logs.engine.compiling import kernel, record
from hanabi_logs.engine.knowledge import unseen_copies
from hanabi_logs.engine.records import MAX_CLUE_VALUES, MAX_DECK, NONE, Book, Deck, Position
from hanabi_logs.evaluation.notes import ASKED, GOTTEN, MOVED, PLANNED, Notes
from hanabi_logs.rules.cards import MAX_IDENTITIES
from hanabi_logs.rules.options import MAX_PLAYERS

Survey: TypeAlias = Any
SURVEY = record(
    # What `learn_variant` fills in, once.
    next_up=(np.int64, MAX_IDENTITIES),  # [identity] -> what it makes playable
    tops=np.int64,  # the identities that complete a stack
    touches=(np.int64, 2 * MAX_CLUE_VALUES),  # what each clue touches
    num_clues=np.int64,
    # What `take_survey` fills in, for each position.
    cards=(np.int64, MAX_DECK),  # [order] -> a held card's identity, as a set of one
    beliefs=(np.int64, MAX_DECK),  # [order] -> what its holder takes it for
    held=(np.int64, MAX_PLAYERS),  # [seat] -> its needed identities
    in_hands=np.int64,  # needed identities, from here on
    held_twice=np.int64,
    in_deck=np.int64,
    twice_in_deck=np.int64,
    claimed=np.int64,  # gotten
    queued=np.int64,  # will be played with no further clue
    reach=np.int64,  # playable after that
    resting=(np.int8, MAX_IDENTITIES),  # [identity] -> the points lost with its last copy
)


@kernel
def learn_variant(book: Book, survey: Survey) -> None:
    survey.tops = survey.num_clues = 0
    for suit in range(book.num_suits):
        for step in range(1, book.stack_size):
            survey.next_up[book.routes[suit, 0, step - 1]] = bit(book.routes[suit, 0, step])
        top = book.routes[suit, 0, book.stack_size - 1]
        survey.next_up[top] = 0
        survey.tops |= bit(top)
    for value in range(MAX_CLUE_VALUES):
        for touch in (book.color_touch[value], book.rank_touch[value]):
            if touch != NONE:
                survey.touches[survey.num_clues] = touch
                survey.num_clues += 1


@kernel
def take_survey(book: Book, position: Position, deck: Deck, notes: Notes, survey: Survey) -> None:
    """`notes` may be from before the last play or discard; the beliefs are brought up to date."""
    survey.in_hands = survey.held_twice = survey.claimed = 0
    for seat in range(book.num_players):
        _survey_hand(book, position, deck, notes, survey, seat)
    in_deck, twice_in_deck, _ = unseen_copies(book, position, deck, NONE)
    survey.in_deck = in_deck & position.needed
    survey.twice_in_deck = twice_in_deck & position.needed
    survey.queued, survey.reach = 0, position.playable & position.needed
    while survey.claimed & survey.reach and _queue_plays(book, position, notes, survey):
        pass
    for suit in range(book.num_suits):
        points = 0
        for step in range(book.stack_size - 1, -1, -1):
            identity = book.routes[suit, 0, step]
            points += position.needed >> identity & 1
            survey.resting[identity] = points


@kernel
def _survey_hand(
    book: Book, position: Position, deck: Deck, notes: Notes, survey: Survey, seat: int
) -> None:
    unseen, _, _ = unseen_copies(book, position, deck, seat)
    survey.held[seat] = 0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card, possible = bit(deck[order]), position.clue_sets[order] & unseen
        belief = notes.beliefs[order] & possible or possible
        if trusts_good_touch(notes, order):
            belief = belief & position.needed or belief
        survey.cards[order], survey.beliefs[order] = card, belief
        card &= position.needed
        survey.held[seat] |= card
        survey.held_twice |= card & survey.in_hands
        survey.in_hands |= card
        survey.claimed |= card if notes.marks[order] & GOTTEN else 0


@kernel
def _queue_plays(book: Book, position: Position, notes: Notes, survey: Survey) -> bool:
    """Add the cards that are due once the queue is played. False if there are none."""
    before = survey.queued
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            card = survey.cards[order] & survey.reach
            belief = survey.beliefs[order] & ~(survey.queued * trusts_good_touch(notes, order))
            if card and (notes.marks[order] & PLANNED or is_within(belief, survey.reach)):
                survey.queued |= card
                survey.reach = after_playing(survey, survey.reach, card) & position.needed
    return bool(survey.queued != before)


@kernel
def trusts_good_touch(notes: Notes, order: int) -> bool:
    """Whether a card's holder rules out that it is trash."""
    return bool(notes.has_good_touch and notes.marks[order] & (GOTTEN | ASKED) == GOTTEN)


@kernel
def after_playing(survey: Survey, playable: int, card: int) -> int:
    return int(playable & ~card | survey.next_up[lowest(card)])


@kernel
def following(survey: Survey, members: int) -> int:
    """What these cards make playable."""
    after = 0
    while members:
        after |= survey.next_up[lowest(members)]
        members &= members - 1
    return after


@kernel
def chop_of(position: Position, notes: Notes, seat: int, skipped: int) -> int:
    """The first card to go that is neither gotten nor moved, after skipping so many; or NONE."""
    size = position.hand_sizes[seat]
    for place in range(size):
        order: int = position.hands[
            seat, size - 1 - place if notes.newest_first >> seat & 1 else place
        ]
        if not notes.marks[order] & (GOTTEN | MOVED):
            if not skipped:
                return order
            skipped -= 1
    return NONE


@kernel
def cards_in_deck(book: Book, position: Position) -> int:
    return int(book.deck_size - position.next_order)


@kernel
def most_cards(book: Book, position: Position) -> int:
    """The most that the stacks can end with, by the discards and the turns that are left."""
    if book.all_or_nothing:
        return int(position.max_cards)
    plays = cards_in_deck(book, position) + book.num_players
    plays = plays if position.turns_left == NONE else position.turns_left
    return int(min(position.max_cards, position.cards_played + plays))
