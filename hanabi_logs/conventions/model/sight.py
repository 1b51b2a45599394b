"""What one seat sees on one turn, copied from the engine into integers that are quick to read."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from hanabi_logs.conventions.model.card_kinds import CardKinds, card_kinds_of
from hanabi_logs.conventions.model.cards import Order, Seat, StackOrder, stack_order_of, within
from hanabi_logs.conventions.model.correction import Correction
from hanabi_logs.engine import Event, SeatView
from hanabi_logs.rules import Identity, IdentitySet, Move, MoveKind, Variant, set_of


@dataclass(frozen=True, slots=True)
class MoveMade:
    """The last move, and what everyone saw happen."""

    seat: Seat
    move: Move
    card: Order | None  # played or discarded
    identity: Identity | None
    touched: tuple[Order, ...]  # by a clue, oldest first
    misplayed: bool
    is_good_play: bool
    is_discard: bool

    @classmethod
    def of(cls, event: Event) -> "MoveMade":
        move = event.move
        return cls(
            seat=Seat(event.seat),
            move=move,
            card=None if move.is_clue else Order(move.target),
            identity=event.identity,
            touched=cast(tuple[Order, ...], event.touched),
            misplayed=event.misplayed,
            is_good_play=move.kind == MoveKind.PLAY and not event.misplayed,
            is_discard=move.kind == MoveKind.DISCARD,
        )


@dataclass(slots=True, kw_only=True)
class Sight:
    """One seat's view of one turn. It never changes, so minds can share it."""

    view: SeatView
    seat: Seat
    cards: tuple[Identity | None, ...]  # by order; None where this seat does not see it
    possible: dict[Order, IdentitySet]  # by held card: what clues and counting tell its holder
    # The rest is the same from every seat.
    variant: Variant
    stack_order: StackOrder
    kinds: CardKinds
    turn: int
    last: MoveMade | None  # None at the deal
    to_move: Seat
    hands: tuple[tuple[Order, ...], ...]  # oldest first
    holders: dict[Order, Seat]
    clue_sets: tuple[IdentitySet, ...]  # by order
    touched: frozenset[Order]
    playable: IdentitySet
    needed: IdentitySet
    critical: IdentitySet
    tokens: float
    may_discard: bool
    score: int
    pace: int
    deck_size: int
    is_endgame: bool  # so few discards are left that players give clues just to pass the turn
    correction: Correction | None = None  # of the last move; an imagined move has none

    @classmethod
    def of(cls, view: SeatView, possible: dict[Order, IdentitySet] | None = None) -> "Sight":
        hands = cast(tuple[tuple[Order, ...], ...], view.hands)
        rules, pace, kinds = view.rules, view.pace, card_kinds_of(view.variant)
        return cls(
            view=view,
            seat=Seat(view.seat),
            cards=view.cards,
            possible=possible or _possible(view, range(view.num_players)),
            variant=view.variant,
            stack_order=stack_order_of(view.variant),
            kinds=kinds,
            turn=view.turn,
            last=view.event and MoveMade.of(view.event),
            to_move=Seat(view.to_move),
            hands=hands,
            holders={order: Seat(seat) for seat, hand in enumerate(hands) for order in hand},
            clue_sets=view.clue_sets,
            touched=_touched_cards(view, kinds),
            playable=view.playable,
            needed=view.needed,
            critical=view.critical,
            tokens=view.clue_tokens,
            may_discard=view.clue_tokens < rules.clue_tokens or rules.discard_at_max_clues,
            score=view.stack_score - view.variant.score_offset,
            pace=pace,
            deck_size=view.deck_size,
            is_endgame=pace < view.num_players or view.deck_size == 0,
        )

    def from_seat_of(self, view: SeatView) -> "Sight":
        """Another seat's sight of the same turn. The public facts are reused."""
        view.hands = self.hands
        possible = _possible(view, range(view.num_players))
        return replace(self, view=view, seat=Seat(view.seat), cards=view.cards, possible=possible)

    def after_clue(self, clue: Move) -> "Sight":
        """What this seat would see after a clue to a teammate."""
        view = self.view.after_clue(clue)
        view.hands = self.hands
        return Sight.of(view, self.possible | _possible(view, [clue.target]))

    @property
    def seats(self) -> list[Seat]:
        return cast(list[Seat], [*range(len(self.hands))])

    @property
    def cards_dealt(self) -> int:
        return len(self.hands) * self.view.rules.hand_size(len(self.hands))

    @property
    def is_deal(self) -> bool:
        """Whether the game is about to start. A typed position has no moves either."""
        is_deck_whole = self.deck_size == len(self.cards) - self.cards_dealt
        return self.turn == 0 and is_deck_whole and not self.touched

    def next_seat(self, seat: Seat, steps: int = 1) -> Seat:
        return Seat((seat + steps) % len(self.hands))

    def seats_after(self, seat: Seat) -> list[Seat]:
        """The other seats, in the order in which they move."""
        return cast(list[Seat], [*range(seat + 1, len(self.hands)), *range(seat)])

    def turns_between(self, first: Seat, second: Seat) -> int:
        """How many turns after one seat the other moves."""
        return (second - first) % len(self.hands)

    def slot(self, order: Order) -> int:
        hand = self.hands[self.holders[order]]
        return len(hand) - hand.index(order)

    def is_among(self, order: Order, members: IdentitySet) -> bool:
        """Whether this seat sees the card, and it is one of these."""
        card = self.cards[order]
        return card is not None and bool(members >> card & 1)

    def missing_below(self, card: Identity) -> list[Identity]:
        """The cards that are still to be played before this one, first to last."""
        return [lower for lower in self.stack_order.below[card] if self.needed >> lower & 1]

    def clues_to(self, seat: Seat) -> list[Move]:
        """The legal clues that would touch a card of this hand, which this seat sees."""
        held = set_of(card for order in self.hands[seat] if (card := self.cards[order]) is not None)
        clues = (move for move in self.view.legal_moves() if move.is_clue and move.target == seat)
        return [clue for clue in clues if self.view.touch_set(clue) & held]


def _touched_cards(view: SeatView, kinds: CardKinds) -> frozenset[Order]:
    """The cards that count as touched. A colour that touches every card does not count."""
    touched = cast(frozenset[Order], view.touched)
    if not kinds.has_blanket_color:
        return touched
    numbers, clue_sets = view.variant.rank_touch.values(), view.clue_sets
    return frozenset(o for o in touched if any(within(clue_sets[o], cards) for cards in numbers))


def _possible(view: SeatView, seats: Iterable[int]) -> dict[Order, IdentitySet]:
    possible: dict[int, IdentitySet] = {}
    for seat in seats:
        possible |= view.holder_sets(seat)
    return cast(dict[Order, IdentitySet], possible)
