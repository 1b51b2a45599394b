"""From a typed position to the engine's state, as its turn 0.

The held cards have the orders that a deal would give them. The stacks and the discards come next,
and the deck last.
"""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import State
from hanabi_logs.engine.records import HALVES, NONE, Position
from hanabi_logs.engine.stacks import add_to_stack, take_out_of_play
from hanabi_logs.formats.position.checking import check_position, deck_size, turns_left
from hanabi_logs.formats.position.model import Held, TypedPosition
from hanabi_logs.formats.position.unlisted import Gap, fill_gaps, still_in_play
from hanabi_logs.rules import Identity, MalformedLogError, set_of


class LaidOut(NamedTuple):
    state: State
    assumed: tuple[Identity, ...]  # not listed, and taken to be among the discards
    unnamed: tuple[int, ...]  # the orders, held or in the deck, that the position does not name


def seen_by_mover(position: TypedPosition) -> LaidOut:
    """It is the same whatever is named of the mover's own cards and the deck.

    Raises `MalformedLogError` if the position is impossible.
    """
    dealt_in_full(position, 0)
    hands = [*position.hands]
    hands[position.mover] = tuple(Held(told=held.told) for held in hands[position.mover])
    hidden = replace(position, hands=tuple(hands), deck=())
    laid_out = dealt_in_full(hidden, 0)
    laid_out.state.seen[[*laid_out.unnamed]] = NONE
    if laid_out.state.is_over:
        raise MalformedLogError("the game is over: no more cards can be played")
    return laid_out


def dealt_in_full(position: TypedPosition, seed: int) -> LaidOut:
    """With the cards that it does not name dealt at random, so that moves can be made."""
    check_position(position)
    deal = State.deal(position.table)
    record, size = deal.position, len(deal.seen)
    top = size - deck_size(position)
    named, gaps = _hold(position, deal)
    below = [None] * (size - top - len(position.deck))
    for order, card in enumerate([*position.deck, *below], top):
        if card is None:
            gaps.append(Gap(order, deal.variant.all_identities))
        else:
            named[order] = card
    played = [card for stack in position.stacks for card in stack]
    for card in played:
        add_to_stack(deal.book, record, card)
    for card in (*played, *position.discards):
        take_out_of_play(deal.book, record, card)
    unlisted = Counter(deal.variant.deck) - Counter([*named.values(), *played, *position.discards])
    needed = int(record["needed"])
    kept = still_in_play(deal.variant, unlisted, gaps, needed, set_of(named.values()))
    assumed = sorted((unlisted - kept).elements())
    for card in assumed:
        take_out_of_play(deal.book, record, card)
    _set_counters(position, record, top)
    cards = named | fill_gaps(kept, gaps, needed, Random(seed))
    gone = [order for order in range(top) if order not in cards]
    cards |= zip(gone, [*played, *assumed, *position.discards], strict=True)
    deck = np.array([cards[order] for order in range(size)], np.int8)
    setup = deal.setup._replace(discarded=tuple(gone[len(played) :]))
    state = State(setup, (record,), deck.copy(), deck)
    return LaidOut(state, tuple(assumed), tuple(gap.order for gap in gaps))


def _hold(position: TypedPosition, deal: State) -> tuple[dict[int, Identity], list[Gap]]:
    """Write the hands and their clues into the deal. Gives the named cards, and the gaps."""
    record, named, gaps = deal.position, {}, []
    for seat, hand in enumerate(position.hands):
        record["hand_sizes"][seat] = len(hand)
        for slot, held in enumerate(hand, 1):
            order, allowed = deal.hands[seat][len(hand) - slot], held.allowed(deal.variant)
            record["clue_sets"][order], record["touched"][order] = allowed, held.is_touched
            if held.card is None:
                name = f"{position.players[seat]}'s slot {slot}"
                gaps.append(Gap(order, allowed, held.is_touched, name))
            else:
                named[order] = held.card
    return named, gaps


def _set_counters(position: TypedPosition, record: Position, top: int) -> None:
    record["half_tokens"], record["strikes"] = position.clues * HALVES, position.strikes
    record["next_order"], record["turns_left"] = top, turns_left(position) or NONE
