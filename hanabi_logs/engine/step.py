"""The rules of play: the deal, whether a move is legal, and what it does."""

from enum import IntEnum

from hanabi_logs.engine.bits import bit
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.records import (
    HALVES,
    MAX_CLUE_VALUES,
    NONE,
    Book,
    Deck,
    MoveRecord,
    Position,
    Records,
)
from hanabi_logs.engine.stacks import add_to_stack, refresh_stacks, take_out_of_play
from hanabi_logs.rules import End, MoveKind
from hanabi_logs.rules.cards import MAX_IDENTITIES


class Fault(IntEnum):
    """Why a move is illegal."""

    NONE = 0
    GAME_OVER = 1
    CARD_NOT_HELD = 2
    TOKENS_FULL = 3
    NO_TOKEN = 4
    NO_SUCH_SEAT = 5
    CLUE_TO_SELF = 6
    NO_SUCH_CLUE = 7
    SAME_KIND_TWICE = 8
    TOUCHES_NOTHING = 9


@kernel
def deal(book: Book, position: Position) -> None:
    """Set up a zeroed position as turn 0."""
    position.seat = book.starting_player
    position.half_tokens = book.max_half_tokens
    position.turns_left = position.last_clue_kind = NONE
    position.mover = position.move_kind = position.revealed = position.drawn = NONE
    for identity in range(MAX_IDENTITIES):
        position.one_left |= bit(identity) if book.copies[identity] >= 1 else 0
        position.two_left |= bit(identity) if book.copies[identity] >= 2 else 0
        position.three_left |= bit(identity) if book.copies[identity] >= 3 else 0
    for order in range(book.deck_size):
        position.clue_sets[order] = book.all_identities
    for suit in range(book.num_suits):
        position.open_routes[suit] = bit(book.num_routes) - 1
    for seat in range(book.num_players):
        for _ in range(book.hand_size):
            _draw(book, position, seat)
    refresh_stacks(book, position)


@kernel
def play_out(book: Book, deck: Deck, moves: Records, positions: Records) -> int:
    """From `positions[0]`, fill one position per move. Returns how many moves were legal."""
    for index in range(len(moves)):
        if check_move(book, positions[index], deck, moves[index]) != Fault.NONE:
            return index
        positions[index + 1] = positions[index]
        make_move(book, positions[index + 1], deck, moves[index])
    return len(moves)


@kernel
def check_move(book: Book, position: Position, deck: Deck, move: MoveRecord) -> Fault:
    """Reads from `deck` only the hand of a clue's receiver."""
    if position.end != End.UNFINISHED:
        return Fault.GAME_OVER
    if move.kind >= MoveKind.COLOR_CLUE:
        return _check_clue(book, position, deck, move)
    if book.deck_plays and move.target == position.next_order == book.deck_size - 1:
        return Fault.NONE
    if place_in_hand(position, position.seat, move.target) == NONE:
        return Fault.CARD_NOT_HELD
    full = position.half_tokens == book.max_half_tokens
    if move.kind == MoveKind.DISCARD and full and not book.discard_at_max_clues:
        return Fault.TOKENS_FULL
    return Fault.NONE


@kernel
def check_moves(
    book: Book, position: Position, deck: Deck, moves: Records, faults: Records
) -> None:
    """Write the `Fault` of each move, were it the next one."""
    for index in range(len(moves)):
        faults[index] = check_move(book, position, deck, moves[index]).value


@kernel
def make_move(book: Book, position: Position, deck: Deck, move: MoveRecord) -> None:
    """Change the position by a move that `check_move` has allowed."""
    position.mover, position.move_kind = position.seat, move.kind
    position.move_target, position.move_value = move.target, move.value
    position.revealed = position.drawn = NONE
    position.misplayed, position.touched_places = False, 0
    if position.turns_left > 0:
        position.turns_left -= 1
    if move.kind >= MoveKind.COLOR_CLUE:
        _give_clue(book, position, deck, move)
    else:
        _move_card(book, position, deck, move)
    position.turn += 1
    position.seat = (position.seat + 1) % book.num_players
    position.end = _ending(book, position).value


@kernel
def place_in_hand(position: Position, seat: int, order: int) -> int:
    """Counted from the oldest card, or NONE."""
    for place in range(position.hand_sizes[seat]):
        if position.hands[seat, place] == order:
            return place
    return NONE


@kernel
def _touch_set(book: Book, move: MoveRecord) -> int:
    if move.value >= MAX_CLUE_VALUES:
        return NONE
    table = book.color_touch if move.kind == MoveKind.COLOR_CLUE else book.rank_touch
    return int(table[move.value])


@kernel
def _check_clue(book: Book, position: Position, deck: Deck, move: MoveRecord) -> Fault:
    touch = _touch_set(book, move)
    if move.target >= book.num_players:
        return Fault.NO_SUCH_SEAT
    if move.target == position.seat:
        return Fault.CLUE_TO_SELF
    if touch == NONE:
        return Fault.NO_SUCH_CLUE
    if position.half_tokens < HALVES:
        return Fault.NO_TOKEN
    if book.alternating_clues and move.kind == position.last_clue_kind:
        return Fault.SAME_KIND_TWICE
    if book.empty_color_clues if move.kind == MoveKind.COLOR_CLUE else book.empty_rank_clues:
        return Fault.NONE
    for place in range(position.hand_sizes[move.target]):
        identity = deck[position.hands[move.target, place]]
        if identity != NONE and touch & bit(identity):
            return Fault.NONE
    return Fault.TOUCHES_NOTHING


@kernel
def _give_clue(book: Book, position: Position, deck: Deck, move: MoveRecord) -> None:
    touch = _touch_set(book, move)
    for place in range(position.hand_sizes[move.target]):
        order = position.hands[move.target, place]
        is_touched = touch & bit(deck[order]) != 0
        if is_touched:
            position.touched[order] = 1
            position.touched_places |= bit(place)
        if book.clues_inform:
            position.clue_sets[order] &= touch if is_touched else ~touch
    position.half_tokens -= HALVES
    position.half_clues_lost += HALVES
    position.last_clue_kind = move.kind
    if book.card_cycle:
        _cycle_chop(position, position.seat)


@kernel
def _cycle_chop(position: Position, seat: int) -> None:
    for place in range(position.hand_sizes[seat]):
        order = position.hands[seat, place]
        if not position.touched[order]:
            _close_gap(position, seat, place)
            position.hands[seat, position.hand_sizes[seat] - 1] = order
            return


@kernel
def _move_card(book: Book, position: Position, deck: Deck, move: MoveRecord) -> None:
    seat, identity = position.seat, deck[move.target]
    position.revealed = identity
    if move.kind == MoveKind.DISCARD:
        position.half_tokens = min(position.half_tokens + book.discard_gain, book.max_half_tokens)
    else:
        _attempt_play(book, position, identity)
    take_out_of_play(book, position, identity)
    place = place_in_hand(position, seat, move.target)
    if place == NONE:  # a deck play
        _take_top_card(book, position)
        return
    _close_gap(position, seat, place)
    position.hand_sizes[seat] -= 1
    if position.next_order < book.deck_size:
        position.drawn = position.next_order
        _draw(book, position, seat)


@kernel
def _attempt_play(book: Book, position: Position, identity: int) -> None:
    if not position.playable & bit(identity):
        position.misplayed = True
        position.strikes += 1
        position.half_clues_lost += book.discard_gain
    elif add_to_stack(book, position, identity):
        if position.half_tokens == book.max_half_tokens:
            position.half_clues_lost += book.finish_gain
        position.half_tokens = min(position.half_tokens + book.finish_gain, book.max_half_tokens)


@kernel
def _close_gap(position: Position, seat: int, gap: int) -> None:
    for place in range(gap, position.hand_sizes[seat] - 1):
        position.hands[seat, place] = position.hands[seat, place + 1]


@kernel
def _draw(book: Book, position: Position, seat: int) -> None:
    position.hands[seat, position.hand_sizes[seat]] = position.next_order
    position.hand_sizes[seat] += 1
    _take_top_card(book, position)


@kernel
def _take_top_card(book: Book, position: Position) -> None:
    position.next_order += 1
    if position.next_order == book.deck_size and not book.all_or_nothing:
        position.turns_left = book.num_players


@kernel
def _ending(book: Book, position: Position) -> End:
    """The endings after which no move may follow. `measures.is_over` adds the site's shortcuts."""
    full_stacks = book.num_suits * book.stack_size
    if position.strikes >= book.lives:
        return End.STRIKEOUT
    if book.speedrun and position.max_cards < full_stacks:
        return End.SPEEDRUN_FAIL
    if book.all_or_nothing and position.max_cards < full_stacks:
        return End.ALL_OR_NOTHING_FAIL
    stuck = position.hand_sizes[position.seat] == 0 and position.half_tokens < HALVES
    if book.all_or_nothing and stuck:
        return End.ALL_OR_NOTHING_SOFTLOCK
    if position.turns_left == 0 or position.cards_played == full_stacks:
        return End.NORMAL
    return End.UNFINISHED
