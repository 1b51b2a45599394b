"""Worlds: what the hidden cards of the hands, and the next card of the deck, may be."""

from statistics import fmean
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind
from hanabi_logs.engine import Board, State
from hanabi_logs.engine.bits import bit, lowest, without_copy
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.knowledge import unseen_copies
from hanabi_logs.engine.records import NONE, POSITION, Book, Deck, Position, Records
from hanabi_logs.evaluation.network import Floats
from hanabi_logs.evaluation.own_hand import SITUATIONS, find_situations, find_sorts
from hanabi_logs.rules import IdentitySet
from hanabi_logs.rules.cards import MAX_IDENTITIES

Decks: TypeAlias = NDArray[np.int8]  # [world, order] -> identity
HandOdds: TypeAlias = NDArray[np.float64]  # [card, identity]; 1 is as likely as counting says
UnseenCopies: TypeAlias = tuple[
    int, int, int
]  # the identities with at least 1, 2 and 3 copies unseen

# The odds of a card that is not what its holder takes it for.
_AGAINST_BELIEF = 0.0005
_AGAINST_HABIT = 0.04  # where teammates mean "play it" by a one-card clue; if not, they are even
_TRIES_FOR_A_WORLD = 4
_IDENTITIES = np.arange(MAX_IDENTITIES)
# Multiples of unrelated irrational numbers spread more evenly than random ones do.
_PRIMES = [n for n in range(2, 240) if all(n % factor for factor in range(2, n))]
_STRIDES = np.sqrt(_PRIMES) % 1


def movers_worlds(mind: Mind, notes: Records, hand_odds: Floats, count: int) -> Decks:
    """As the seat of `mind`, which is to move, has reason to think. Empty if no hand fits."""
    view, hand = mind.sight.view, mind.sight.hands[mind.seat]
    recent = np.empty(min(view.num_players, view.turn + 1), POSITION)
    for index, position in enumerate(view.positions[-len(recent) :]):
        recent[index] = position
    situations = np.empty((len(hand), len(SITUATIONS)), np.int64)
    sorts = np.zeros(MAX_IDENTITIES, np.int64)
    find_situations(view.book, recent, notes[0], situations)
    find_sorts(view.book, view.position, view.seen, notes[0], sorts)
    believed = _members([mind.inferred[order] for order in hand])
    possible = _members([mind.sight.possible[order] for order in hand])
    odds = hand_odds[tuple(situations.T)][:, sorts] * possible * np.maximum(believed, _doubt(mind))
    chop = mind.chop(mind.seat)
    return _worlds(view, [*hand], odds, count, 0 if chop is None else hand.index(chop), sorts)


def _doubt(mind: Mind) -> float:
    if mind.rules.is_agreed:
        return _AGAINST_BELIEF
    teammates = map(mind.rules.habits_of, mind.sight.seats_after(mind.seat))
    return fmean(_AGAINST_HABIT if habits.means_play else 1 for habits in teammates)


def onlookers_worlds(board: State, count: int) -> Decks:
    """A held card that the log never shows may be anything that its clues allow."""
    unknown = [order for hand in board.hands for order in hand if board.cards[order] is None]
    if not unknown:
        return board.seen[None].copy()
    odds = _members([board.clue_sets[order] for order in unknown])
    decks = _worlds(board, unknown, odds, count, 0, _IDENTITIES)
    return decks if len(decks) else board.deck[None].copy()


def _members(sets: list[IdentitySet]) -> HandOdds:
    return (np.array(sets, np.int64)[:, None] >> _IDENTITIES & 1).astype(np.float64)


def _worlds(
    board: Board,
    orders: list[int],
    odds: HandOdds,
    count: int,
    watched: int,
    sorts: NDArray[np.int64],
) -> Decks:
    """Many hands are tried, and some kept in proportion to their chance.

    They are first sorted by the `watched` card, so that a small risk in it gets its true share.
    """
    narrowest_first = np.argsort(odds.round(2).astype(bool).sum(axis=1), kind="stable")
    hidden = np.array(orders)[narrowest_first]
    tries = np.tile(board.seen, (count * _TRIES_FOR_A_WORLD, 1))
    chances = np.empty(len(tries))
    _deal_hands(board.book, board.position, hidden, odds[narrowest_first], _STRIDES, tries, chances)
    cards = tries[:, orders[watched]]
    ranked = np.argsort(sorts[cards] * MAX_IDENTITIES + cards, kind="stable")
    total = np.cumsum(chances[ranked])
    if not total[-1]:
        return tries[:0]
    kept = np.searchsorted(total, (np.arange(count) + 0.5) / count * total[-1])
    decks: Decks = tries[ranked[kept]]
    if board.deck_size:
        _deal_top_cards(board.book, board.position, _STRIDES[-1], decks)
    return decks


@kernel
def _deal_hands(
    book: Book,
    position: Position,
    hidden: NDArray[np.int64],
    odds: HandOdds,
    strides: NDArray[np.float64],
    decks: Decks,
    chances: NDArray[np.float64],
) -> None:
    unseen = unseen_copies(book, position, decks[0], NONE)
    for world in range(len(decks)):
        copies, chances[world] = unseen, 1.0
        number = position.turn * len(decks) + world + 1
        for card in range(len(hidden)):
            identity, total = _pick(copies, odds[card], number * strides[card] % 1)
            decks[world, hidden[card]] = identity
            chances[world] *= total
            copies = without_copy(*copies, bit(identity))


@kernel
def _deal_top_cards(book: Book, position: Position, stride: float, decks: Decks) -> None:
    even = np.ones(MAX_IDENTITIES)
    for world in range(len(decks)):
        unseen: Deck = decks[world]
        share = (position.turn * len(decks) + world + 1) * stride % 1
        decks[world, position.next_order], _ = _pick(
            unseen_copies(book, position, unseen, NONE), even, share
        )


@kernel
def _pick(copies: UnseenCopies, odds: NDArray[np.float64], share: float) -> tuple[int, float]:
    """The identity that lies this far through the weighted copies, and their whole weight."""
    total, members = 0.0, copies[0]
    while members:
        total += _weight(copies, odds, lowest(members))
        members &= members - 1
    identity, left, members = 0, share * total, copies[0]
    while members and left >= 0:
        identity = lowest(members)
        left -= _weight(copies, odds, identity)
        members &= members - 1
    return identity, total


@kernel
def _weight(copies: UnseenCopies, odds: NDArray[np.float64], identity: int) -> float:
    _, two, three = copies
    return float(odds[identity] * (1 + (two >> identity & 1) + (three >> identity & 1)))
