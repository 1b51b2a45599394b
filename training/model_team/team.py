"""What the model players believe, and how they keep it up to date."""

from typing import Any, TypeAlias

import numpy as np

from hanabi_logs.engine.bits import bit, is_within, lowest, without_copy
from hanabi_logs.engine.compiling import record
from hanabi_logs.engine.records import MAX_DECK, NONE, Book, Position
from hanabi_logs.rules.cards import MAX_IDENTITIES
from training.compiling import kernel

_SIDES = 61

Team: TypeAlias = Any
TEAM = record(
    cards=(np.int8, MAX_DECK),  # [order] -> identity, in the world being played
    beliefs=(np.int64, MAX_DECK),  # [order] -> what its holder takes it for
    gotten=(np.int8, MAX_DECK),  # [order]; 1 or 0, as numba has no arrays of booleans in records
    moved=(np.int8, MAX_DECK),  # likewise; off the chop
    next_up=(np.int64, MAX_IDENTITIES),  # [identity] -> what it makes playable
    untouchable=np.int64,  # the identities that no clue touches, as those of Null
    slips=np.float64,  # the chance, on each turn, of a human error
    eagerness=np.float64,  # the chance that a player with a card to play gives a play clue first
    whims=np.float64,  # the chance that a close choice goes the other way
    guesses=np.float64,  # the chance that a last turn with nothing to do is spent on a blind guess
    # What the player to move makes of the table, worked out afresh on each turn.
    dice=np.float64,  # what is left of the turn's random number
    in_sight=np.int64,  # the identities in the other hands
    twice_in_sight=np.int64,
    claimed=np.int64,  # the identities that are gotten
    queued=np.int64,  # those that will be played with no further clue
    reach=np.int64,  # what is playable after that
)


@kernel
def happens(team: Team, chance: float) -> bool:
    """Each roll of the dice uses up the leading digits of the turn's random number."""
    roll = team.dice
    team.dice = roll * _SIDES % 1
    return bool(roll < chance)


@kernel
def is_single(members: int) -> bool:
    return not members & (members - 1)


@kernel
def seat_after(book: Book, seat: int, steps: int) -> int:
    later = seat + steps
    return later - book.num_players if later >= book.num_players else later


@kernel
def pace(book: Book, position: Position) -> int:
    plays_left = book.deck_size - position.next_order + book.num_players
    return int(position.cards_played + plays_left - position.max_cards)


@kernel
def following(team: Team, members: int) -> int:
    """What these cards make playable."""
    after = 0
    while members:
        after |= team.next_up[lowest(members)]
        members &= members - 1
    return after


@kernel
def reconsider(book: Book, position: Position, team: Team, seat: int) -> None:
    """Narrow a seat's beliefs by its clues, by counting and by good touch."""
    one, two, three = position.one_left, position.two_left, position.three_left
    claimed = 0
    for holder in range(book.num_players):
        for place in range(position.hand_sizes[holder]):
            order = position.hands[holder, place]
            card = bit(team.cards[order])
            if holder != seat or team.beliefs[order] == card:
                one, two, three = without_copy(one, two, three, card)
                claimed |= card if team.gotten[order] else 0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        card = bit(team.cards[order])
        if team.beliefs[order] == card:
            continue
        possible = position.clue_sets[order] & one
        belief = team.beliefs[order] & possible or possible
        if team.gotten[order]:
            useful = position.needed & ~claimed
            # Real teams sort out a duplicate before it is misplayed.
            belief = card if card & belief & ~useful else belief & useful or belief
        team.beliefs[order] = belief


@kernel
def look_around(book: Book, position: Position, team: Team) -> None:
    """Fill in what the player to move makes of the table."""
    team.in_sight = team.twice_in_sight = team.claimed = 0
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            card = _as_seen(position, team, seat, order)
            team.claimed |= card if team.gotten[order] else 0
            if seat != position.seat:
                team.twice_in_sight |= card & team.in_sight
                team.in_sight |= card
    team.queued, team.reach = 0, position.playable
    while team.claimed & team.reach and _queue_plays(book, position, team):
        pass


@kernel
def _queue_plays(book: Book, position: Position, team: Team) -> bool:
    """Add the cards that are due once the queue is played. False if there are none."""
    before = team.queued
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            if is_within(team.beliefs[order] & position.needed & ~team.queued, team.reach):
                card = _as_seen(position, team, seat, order) & team.reach
                team.queued |= card
                team.reach = team.reach & ~card | following(team, card)
    return bool(team.queued != before)


@kernel
def _as_seen(position: Position, team: Team, holder: int, order: int) -> int:
    """A card as the player to move knows it, as a set of one; 0 if they do not."""
    if holder != position.seat:
        return bit(team.cards[order])
    return int(team.beliefs[order]) if is_single(team.beliefs[order]) else 0


@kernel
def best_play(position: Position, team: Team, seat: int) -> int:
    """Of the cards that a seat believes playable: a blind play, else one that leads on."""
    best, best_worth = NONE, 0
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        if is_within(team.beliefs[order], position.playable):
            after = following(team, team.beliefs[order]) & position.needed
            worth = 1 + (after != 0) + (following(team, after) & position.needed != 0)
            worth += 3 * (after & team.in_sight != 0) + 6 * is_blind(position, team, order)
            is_whim = best != NONE and happens(team, 2 * team.whims)
            if (worth >= best_worth) != is_whim:
                best, best_worth = order, worth
    return best


@kernel
def is_blind(position: Position, team: Team, order: int) -> bool:
    return bool(team.gotten[order] and not position.touched[order])


@kernel
def known_trash(position: Position, team: Team, seat: int) -> int:
    for place in range(position.hand_sizes[seat]):
        order: int = position.hands[seat, place]
        if not team.beliefs[order] & position.needed:
            return order
    return NONE


@kernel
def chop_of(position: Position, team: Team, seat: int) -> int:
    for place in range(position.hand_sizes[seat]):
        order: int = position.hands[seat, place]
        if not (team.gotten[order] or team.moved[order]):
            return order
    return NONE
