"""Replays many games in one call, into flat rows: one per turn, and one per held card per turn."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.engine.compiling import kernel, kernel_inlined, record
from hanabi_logs.engine.knowledge import fill_holder_sets
from hanabi_logs.engine.measures import cards_gotten, is_over, usable_half_clues
from hanabi_logs.engine.records import (
    HALVES,
    MAX_DECK,
    NONE,
    Book,
    Deck,
    Position,
    Records,
    Sets,
)
from hanabi_logs.engine.step import place_in_hand, play_out
from hanabi_logs.rules import End, MoveKind
from hanabi_logs.rules.options import MAX_HAND_SIZE

# One game going in, and what the kernel found out about it.
ENTRY = record(
    book=np.int64,  # index into the books, and into their deals
    first_move=np.int64,
    turns=np.int64,
    deck=(np.int8, MAX_DECK),
    seen=(np.int8, MAX_DECK),
    legal_moves=np.int64,  # a game with fewer than `turns` gets no rows
    end=np.int64,  # by the rules alone: a stop is not known here
    first_turn_row=np.int64,
    first_knowledge_row=np.int64,
    knowledge_rows=np.int64,
)

# The position after a turn. Scores include the variant's offset; move fields are NONE on turn 0.
TURN = record(
    game=np.int32,  # index in the batch
    turn=np.int16,
    seat=np.int8,
    kind=np.int8,
    target=np.int8,
    value=np.int8,
    identity=np.int8,  # of the card played or discarded
    slot=np.int8,  # of that card, 1 being the newest; NONE for a clue or a deck play
    misplayed=np.bool_,
    known_playable=np.bool_,  # all that the mover could take the card for was playable
    known_unplayable=np.bool_,  # none of it was
    card_was_touched=np.bool_,
    touched_orders=(np.int8, MAX_HAND_SIZE),  # by a clue: oldest first, then NONE
    stack_score=np.int8,
    max_score=np.int8,
    max_score_lost=np.int8,  # on this turn
    half_tokens=np.int16,
    strikes=np.int8,
    deck_size=np.int8,
    pace=np.int8,
    pace_shown=np.bool_,  # False where hanab.live shows a dash
    cards_gotten=np.int8,
    half_clues_lost=np.int16,
    usable_half_clues=np.int16,  # NONE once the deck is empty
    over=np.bool_,
)


class KnowledgeColumns(NamedTuple):
    """One row per held card per turn: by game, turn and seat, oldest card first."""

    turn: NDArray[np.int16]
    seat: NDArray[np.int8]
    order: NDArray[np.int8]
    slot: NDArray[np.int8]
    clue_set: Sets
    holder_set: Sets


@kernel
def fill_rows(
    books: Records,
    deals: Records,
    entries: Records,
    moves: Records,
    positions: Records,
    turns: Records,
    knowledge: KnowledgeColumns,
) -> tuple[int, int]:
    """Returns how many turn and knowledge rows were written. `positions` is scratch space."""
    turn_row, card_row = 0, 0
    for game in range(len(entries)):
        entry = entries[game]
        book = books[entry.book]
        positions[0] = deals[entry.book]
        its_moves = moves[entry.first_move : entry.first_move + entry.turns]
        entry.legal_moves = play_out(book, entry.deck, its_moves, positions)
        if entry.legal_moves < entry.turns:
            continue
        entry.first_turn_row, entry.first_knowledge_row = turn_row, card_row
        movers_sets = knowledge.holder_set[card_row:]
        for turn in range(entry.turns + 1):
            row, position = turns[turn_row], positions[turn]
            row.game = game
            _describe_position(book, position, entry.seen, row)
            _describe_move(positions[max(turn - 1, 0)], position, movers_sets, row)
            movers_sets = knowledge.holder_set[card_row + _cards_before(position, position.seat) :]
            card_row = _fill_knowledge(book, position, entry.seen, knowledge, card_row)
            turn_row += 1
        entry.knowledge_rows = card_row - entry.first_knowledge_row
        entry.end = positions[entry.turns].end
        if entry.end == End.UNFINISHED and turns[turn_row - 1].over:
            entry.end = End.NORMAL.value
    return turn_row, card_row


@kernel_inlined
def _describe_position(book: Book, position: Position, seen: Deck, row: Any) -> None:
    row.turn = position.turn
    row.stack_score = position.cards_played + book.score_offset
    row.max_score = position.max_cards + book.score_offset
    row.half_tokens, row.strikes = position.half_tokens, position.strikes
    row.deck_size = book.deck_size - position.next_order
    row.cards_gotten = cards_gotten(book, position, seen)
    row.half_clues_lost = position.half_clues_lost
    row.usable_half_clues = usable_half_clues(book, position)
    row.over = is_over(book, position, seen)
    row.pace = position.cards_played + row.deck_size + book.num_players - position.max_cards
    row.pace_shown = not row.over and not book.all_or_nothing and row.usable_half_clues >= HALVES


@kernel_inlined
def _describe_move(before: Position, after: Position, movers_sets: Sets, row: Any) -> None:
    row.seat, row.kind = after.mover, after.move_kind
    row.target, row.value = after.move_target, after.move_value
    row.identity, row.misplayed = after.revealed, after.misplayed
    row.max_score_lost = before.max_cards - after.max_cards
    row.slot = NONE
    _list_touched(after, row)
    if after.move_kind == NONE or after.move_kind >= MoveKind.COLOR_CLUE:
        return
    place = place_in_hand(before, before.seat, after.move_target)
    if place != NONE:
        row.slot = before.hand_sizes[before.seat] - place
        row.card_was_touched = before.touched[after.move_target]
        row.known_playable = movers_sets[place] & ~before.playable == 0
        row.known_unplayable = movers_sets[place] & before.playable == 0


@kernel_inlined
def _list_touched(position: Position, row: Any) -> None:
    count = 0
    for place in range(len(row.touched_orders)):
        row.touched_orders[place] = NONE
        if position.touched_places >> place & 1:
            row.touched_orders[count] = position.hands[position.move_target, place]
            count += 1


@kernel_inlined
def _cards_before(position: Position, seat: int) -> int:
    count = 0
    for earlier in range(seat):
        count += int(position.hand_sizes[earlier])
    return count


@kernel_inlined
def _fill_knowledge(
    book: Book, position: Position, seen: Deck, columns: KnowledgeColumns, row: int
) -> int:
    """Returns the next free row."""
    for seat in range(book.num_players):
        size = position.hand_sizes[seat]
        fill_holder_sets(book, position, seen, seat, columns.holder_set[row:])
        for place in range(size):
            order = position.hands[seat, place]
            columns.turn[row], columns.seat[row] = position.turn, seat
            columns.order[row], columns.slot[row] = order, size - place
            columns.clue_set[row] = position.clue_sets[order]
            row += 1
    return row
