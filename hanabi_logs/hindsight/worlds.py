"""The decks that an onlooker cannot tell apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from math import factorial, prod
from operator import or_
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import SeatView, State
from hanabi_logs.engine.records import NONE, Deck
from hanabi_logs.hindsight.counting import Counts, deal_hands
from hanabi_logs.hindsight.odds import unseen_counts, weigh
from hanabi_logs.rules import Identity, IdentitySet


class World(NamedTuple):
    deck: Deck
    weight: int  # in proportion to its chance


def fillings(state: State, limit: int) -> list[Deck] | None:
    """Every deck that fits the clues on a log's unknown cards; None if more than `limit` do."""
    orders = np.flatnonzero(state.seen == NONE).tolist()
    if not orders:
        return [state.deck]
    if any(event.move.target in orders for event in state.events if not event.move.is_clue):
        return None  # the stacks or the discards themselves rest on a filler
    piles = Counter(1 << card for card in state.deck[orders].tolist())
    sets = [state.clue_sets[order] for order in orders]
    dealt = list(islice(_deals(piles, sets), limit + 1))
    if len(dealt) > limit:
        return None
    return [_with(state.deck, orders, [pile.bit_length() - 1 for pile in deal]) for deal in dealt]


def every_world(view: SeatView, limit: int) -> list[World] | None:
    """All that the seat's hand and the deck could be; None if there are more than `limit` ways.

    Worlds that differ only in which trash lies where play alike, and count as one.
    """
    copies, hand, orders = unseen_counts(view, view.seat), view.hands[view.seat], _hidden(view)
    trash = _clueable(view) & ~view.needed
    cards = _cards(copies)
    piles = Counter(trash if trash >> card & 1 else 1 << card for card in cards)
    sets = list(view.holder_sets(view.seat).values())
    sets += [view.variant.all_identities] * (len(orders) - len(hand))
    dealt = list(islice(_deals(piles, sets), limit + 1))
    if len(dealt) > limit:
        return None
    worlds = []
    for deal in dealt:
        narrowed = [deal[place] & sets[place] for place in range(len(hand))]
        hand_ways = sum(weigh(copies, narrowed[0], narrowed[1:])) if hand else 1
        deck_ways = prod(map(factorial, Counter(deal[len(hand) :]).values()))
        spare = (card for card in cards if trash >> card & 1)
        faces = [next(spare) if pile == trash else pile.bit_length() - 1 for pile in deal]
        if hand_ways:
            worlds.append(World(_with(view.seen, orders, faces), hand_ways * deck_ways))
    return worlds


def sample_worlds(view: SeatView, count: int, seed: int) -> list[World]:
    """Worlds drawn at random, each arrangement of the unseen cards being as likely as any other."""
    rng = np.random.default_rng(seed % 2**64)
    copies, orders = unseen_counts(view, view.seat), _hidden(view)
    sets = np.array([view.clue_sets[order] for order in view.hands[view.seat]], np.int64)
    hands = np.empty((count, len(sets)), np.int64)
    # Each card's draws are spread evenly, so that a small sample gets its odds about right.
    strata = rng.permuted(np.indices(hands.shape)[0], axis=0)
    draws = np.ascontiguousarray((strata + rng.random(hands.shape)) / count)
    ways = np.empty(1 << len(sets), np.int64)
    deal_hands(copies, sets, draws, ways, np.empty_like(copies), hands)
    decks = (rng.permutation(_cards(copies - np.bincount(h, minlength=len(copies)))) for h in hands)
    return [
        World(_with(view.seen, orders, [*hand, *deck.tolist()]), 1)
        for hand, deck in zip(hands.tolist(), decks, strict=True)
    ]


def _deals(piles: Counter[IdentitySet], sets: Sequence[IdentitySet]) -> Iterator[list[IdentitySet]]:
    """Each way to give every place a card from a pile that its set allows."""
    # The narrowest places go first, so that dead ends show early.
    places = sorted(range(len(sets)), key=lambda place: sets[place].bit_count())
    deal = [0] * len(sets)

    def fill(done: int) -> Iterator[list[IdentitySet]]:
        if done == len(places):
            yield deal.copy()
            return
        for pile, count in piles.items():
            if count and pile & sets[places[done]]:
                piles[pile], deal[places[done]] = count - 1, pile
                yield from fill(done + 1)
                piles[pile] = count

    return fill(0)


def _hidden(view: SeatView) -> list[int]:
    """The seat's hand, then the other cards in play that it does not see."""
    others = (order for seat, hand in enumerate(view.hands) if seat != view.seat for order in hand)
    undrawn = range(len(view.seen) - view.deck_size, len(view.seen))
    return [*view.hands[view.seat], *(o for o in others if view.cards[o] is None), *undrawn]


def _clueable(view: SeatView) -> IdentitySet:
    """The identities that never stand in the way of a stall."""
    variant, book = view.variant, view.book
    colors = variant.all_identities * bool(book["empty_color_clues"] and variant.color_touch)
    ranks = variant.all_identities * bool(book["empty_rank_clues"] and variant.rank_touch)
    colors = reduce(or_, variant.color_touch.values(), colors)
    ranks = reduce(or_, variant.rank_touch.values(), ranks)
    return colors & ranks if book["alternating_clues"] else colors | ranks


def _cards(copies: Counts) -> list[Identity]:
    cards: list[Identity] = np.repeat(np.arange(len(copies)), copies).tolist()
    return cards


def _with(deck: Deck, orders: list[int], cards: list[Identity]) -> Deck:
    filled = deck.copy()
    filled[orders] = cards
    return filled
