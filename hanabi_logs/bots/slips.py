"""Makes any bot err as people do. Each kind of slip lists the moves that it could lead to."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeAlias

from hanabi_logs.bots.player import Player
from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Move, MoveKind

Slip: TypeAlias = Callable[[SeatView, Move, list[Move]], list[Move]]


class SlippingPlayer:
    """On each turn, with chance `rate`, makes one of the slips that fit the intended move."""

    def __init__(
        self, player: Player, rate: float, weights: Mapping[Slip, int] | None = None
    ) -> None:
        self.player = player
        self.rate = rate
        self.weights = weights or _WEIGHTS

    def move(self, view: SeatView, rng: Random) -> Move:
        intended = self.player.move(view, rng)
        if rng.random() >= self.rate or intended not in (legal := view.legal_moves()):
            return intended
        others = [move for move in legal if move != intended]
        possible = {slip: moves for slip in self.weights if (moves := slip(view, intended, others))}
        if not possible:
            return intended
        (slip,) = rng.choices(list(possible), [self.weights[slip] for slip in possible])
        return rng.choice(possible[slip])


def forgotten_save(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """The player overlooks the card on a teammate's chop, and discards their own chop."""
    if not intended.is_clue or _chop(view, intended.target) not in view.would_touch(intended):
        return []
    chop = _chop(view, view.seat)
    return [move for move in others if move.kind == MoveKind.DISCARD and move.target == chop]


def wrong_slot(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """The card beside the intended one is played or discarded."""
    slot = None if intended.is_clue else view.slot(intended.target)
    if slot is None:
        return []
    same_kind = [move for move in others if move.kind == intended.kind]
    return [move for move in same_kind if view.slot(move.target) in (slot - 1, slot + 1)]


def hasty_clue(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """A clue goes to a card that the player had in mind, with no look at what else it touches."""
    if intended.kind == MoveKind.PLAY:
        return []
    meant = set(view.would_touch(intended)) if intended.is_clue else _unclued_playable(view)
    touches = {move: set(view.would_touch(move)) for move in others if move.is_clue}
    return [move for move, touch in touches.items() if touch & meant and touch - meant]


def clued_card_thrown(view: SeatView, intended: Move, others: list[Move]) -> list[Move]:
    """The player forgets that a card was clued, and discards it in place of their chop."""
    if intended.kind != MoveKind.DISCARD:
        return []
    return [move for move in others if move.kind == intended.kind and move.target in view.touched]


# Lapses of attention are commoner than lapses of memory.
_WEIGHTS: dict[Slip, int] = {
    forgotten_save: 4,
    hasty_clue: 2,
    wrong_slot: 1,
    clued_card_thrown: 1,
}


def _chop(view: SeatView, seat: int) -> int | None:
    return next((order for order in view.hands[seat] if order not in view.touched), None)


def _unclued_playable(view: SeatView) -> set[int]:
    held = ((order, view.cards[order]) for hand in view.hands for order in hand)
    playable = {order for order, card in held if card is not None and view.playable >> card & 1}
    return playable - view.touched
