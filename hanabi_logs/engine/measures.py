"""hanab.live's figures for a position: the early end, cards gotten and usable clues."""

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel_inlined
from hanabi_logs.engine.records import NONE, Book, Deck, Position
from hanabi_logs.engine.stacks import needed_set, suit_cap
from hanabi_logs.rules import End


@kernel_inlined
def is_over(book: Book, position: Position, seen: Deck) -> bool:
    """Whether the game has ended, or no further card can be played.

    The site stops in the second case. Other programs play on, so the engine still takes moves.
    """
    if position.end != End.UNFINISHED or position.cards_played == position.max_cards:
        return True
    if position.turns_left == NONE:
        return False
    for offset in range(position.turns_left):
        seat = (position.seat + offset) % book.num_players
        for place in range(position.hand_sizes[seat]):
            if _could_be(position, seen, position.hands[seat, place]) & position.playable:
                return False
    return True


@kernel_inlined
def cards_gotten(book: Book, position: Position, seen: Deck) -> int:
    """Cards played, plus touched cards that are needed. Duplicates each count."""
    needed = position.needed
    if book.has_reversed_suit:
        # The site takes the first card of an empty stack to be alive in these variants.
        dead = position.dead
        for suit in range(book.num_suits):
            dead &= ~bit(book.routes[suit, 0, 0])
        needed = needed_set(book, position, dead)
    gotten: int = position.cards_played
    for seat in range(book.num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            if position.touched[order] and not _could_be(position, seen, order) & ~needed:
                gotten += 1
    return min(gotten, int(position.max_cards))


@kernel_inlined
def usable_half_clues(book: Book, position: Position) -> int:
    """Tokens in hand plus those that can still be earned in time; NONE once the deck is empty."""
    deck_left = book.deck_size - position.next_order
    if deck_left == 0:
        return NONE
    need = position.max_cards - position.cards_played
    last_plays = book.num_players + 1  # too late for the token that they might earn
    most_plays = book.num_players + deck_left
    discards = deck_left - 1 if need <= last_plays else max(0, most_plays - need)
    finished = _stacks_finished_in(book, position, min(need, most_plays) - min(need, last_plays))
    return int(position.half_tokens + book.discard_gain * discards + book.finish_gain * finished)


@kernel_inlined
def _stacks_finished_in(book: Book, position: Position, plays: int) -> int:
    """How many stacks this many plays can complete, nearest first."""
    finished = 0
    for missing in range(1, book.stack_size + 1):
        for suit in range(book.num_suits):
            fits = missing <= plays and book.stack_size - position.heights[suit] == missing
            if fits and suit_cap(book, position, suit, position.dead) == book.stack_size:
                plays -= missing
                finished += 1
    return finished


@kernel_inlined
def _could_be(position: Position, seen: Deck, order: int) -> int:
    if seen[order] == NONE:
        return int(position.clue_sets[order] & position.one_left)
    return bit(seen[order])
