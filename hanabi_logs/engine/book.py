"""Turns rules into the `BOOK` record, so that no kernel knows a variant by name."""

from functools import lru_cache

import numpy as np

from hanabi_logs.engine.records import BOOK, HALVES, NONE, Book
from hanabi_logs.rules import Rules, Trait, Twist, Variant


@lru_cache(maxsize=1024)
def book_for(rules: Rules, num_players: int) -> Book:
    """The record for this table. It is shared: do not write to it."""
    variant = rules.parsed_variant
    gain = 1 if Twist.CLUE_STARVED in variant.twists else HALVES
    book = np.zeros(1, BOOK)[0]
    for field, value in {
        "num_players": num_players,
        "hand_size": rules.hand_size(num_players),
        "deck_size": len(variant.deck),
        "num_suits": len(variant.suits),
        "num_routes": len(variant.routes[0]),
        "stack_size": variant.stack_size,
        "score_offset": variant.score_offset,
        "starting_player": rules.starting_player,
        "lives": rules.lives,
        "max_half_tokens": rules.clue_tokens * HALVES,
        "discard_gain": gain,
        "finish_gain": 0 if Twist.THROW_IT_IN_A_HOLE in variant.twists else gain,
        "all_identities": variant.all_identities,
        "empty_color_clues": rules.empty_clues or variant.color_blind,
        "empty_rank_clues": rules.empty_clues or variant.number_blind,
        "clues_inform": not variant.has_twist(Twist.DUCK, Twist.COW_AND_PIG),
        "alternating_clues": Twist.ALTERNATING_CLUES in variant.twists,
        "distinct_starts": Twist.SUDOKU in variant.twists,
        "has_reversed_suit": variant.has_suit_with(Trait.REVERSED),
        "discard_at_max_clues": rules.discard_at_max_clues or variant.has_suit_with(Trait.INVERTED),
        "deck_plays": rules.deck_plays,
        "card_cycle": rules.card_cycle,
        "all_or_nothing": rules.all_or_nothing,
        "speedrun": rules.speedrun,
    }.items():
        book[field] = value
    _fill_tables(book, variant)
    return book


def _fill_tables(book: Book, variant: Variant) -> None:
    for field, touch in (("color_touch", variant.color_touch), ("rank_touch", variant.rank_touch)):
        book[field][:] = NONE
        book[field][list(touch)] = list(touch.values())
    for identity, (suit, _) in variant.faces.items():
        book["copies"][identity] = variant.copies[identity]
        book["suit_of"][identity] = suit
    suits, routes, steps = np.shape(variant.routes)
    book["routes"][:suits, :routes, :steps] = variant.routes
