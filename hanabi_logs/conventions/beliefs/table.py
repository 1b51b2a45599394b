"""The facts of one turn from one seat, as plain integers that are quick to read."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from hanabi_logs.engine import Board, Event, SeatView
from hanabi_logs.rules import Identity, IdentitySet, Move, MoveKind, Variant, set_of

ONLOOKER = -1  # the seat of one who sees every hand


def sole(members: IdentitySet) -> Identity | None:
    """The only identity of a set; None if it has several, or none."""
    return members.bit_length() - 1 if members and not members & (members - 1) else None


def within(members: IdentitySet, others: IdentitySet) -> bool:
    """Whether a set has members, and all are among the others."""
    return members != 0 and not members & ~others


@dataclass(frozen=True, slots=True)
class Ladders:
    """How a variant's stacks are climbed."""

    below: dict[Identity, tuple[Identity, ...]]  # what is played before it, first to last
    above: dict[Identity, IdentitySet]  # what it makes playable
    ones: IdentitySet
    twos: IdentitySet  # only of suits that are built upwards, as are `fives`
    fives: IdentitySet


@lru_cache(maxsize=32)
def ladders_of(variant: Variant) -> Ladders:
    routes = [suit_routes[0] for suit_routes in variant.routes]
    upwards = [route for route in routes if route[0] < route[-1]]
    above = {card: 1 << higher for route in routes for card, higher in pairwise(route)}
    return Ladders(
        below={card: route[:step] for route in routes for step, card in enumerate(route)},
        above={card: above.get(card, 0) for route in routes for card in route},
        ones=set_of(route[0] for route in upwards),
        twos=set_of(route[1] for route in upwards),
        fives=set_of(route[-1] for route in upwards),
    )


@dataclass(slots=True, kw_only=True)
class Table:
    """Never changed once made, so minds under several profiles can share it."""

    seat: int  # whose view this is
    variant: Variant
    ladders: Ladders
    turn: int
    event: Event | None
    to_move: int
    hands: tuple[tuple[int, ...], ...]  # orders, oldest first
    cards: tuple[Identity | None, ...]  # by order; None where this seat does not see it
    possible: dict[int, IdentitySet]  # by held order: what clues and counting tell its holder
    touched: frozenset[int]
    playable: IdentitySet
    needed: IdentitySet
    critical: IdentitySet
    tokens: float
    may_discard: bool
    pace: int
    deck_size: int
    cards_dealt: int

    @classmethod
    def of(cls, view: Board) -> "Table":
        possible: dict[int, IdentitySet] = {}
        for seat in range(view.num_players):
            possible |= view.holder_sets(seat)
        return cls(
            seat=view.seat if isinstance(view, SeatView) else ONLOOKER,
            variant=view.variant,
            ladders=ladders_of(view.variant),
            turn=view.turn,
            event=view.event,
            to_move=view.to_move,
            hands=view.hands,
            cards=view.cards,
            possible=possible,
            touched=view.touched,
            playable=view.playable,
            needed=view.needed,
            critical=view.critical,
            tokens=view.clue_tokens,
            may_discard=view.clue_tokens < view.rules.clue_tokens
            or view.rules.discard_at_max_clues,
            pace=view.pace,
            deck_size=view.deck_size,
            cards_dealt=view.num_players * view.rules.hand_size(view.num_players),
        )

    @property
    def is_endgame(self) -> bool:
        """So few discards are left that players give clues just to pass the turn."""
        return self.pace < len(self.hands) or self.deck_size == 0

    @property
    def next_order(self) -> int:
        return len(self.cards) - self.deck_size

    def next_seat(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.hands)

    def seats_after(self, seat: int) -> list[int]:
        """The other seats, in the order in which they move."""
        return [*range(seat + 1, len(self.hands)), *range(seat)]

    def is_among(self, order: int, members: IdentitySet) -> bool:
        """Whether this seat sees the card, and it is one of these."""
        card = self.cards[order]
        return card is not None and bool(members >> card & 1)

    def touch_set(self, clue: Move) -> IdentitySet:
        by_color = clue.kind == MoveKind.COLOR_CLUE
        return (self.variant.color_touch if by_color else self.variant.rank_touch)[clue.value]

    def clues_to(self, seat: int) -> list[Move]:
        """The clues that would touch a card seen in this hand, if there is a token to give one."""
        if self.tokens < 1:
            return []
        held = set_of(card for order in self.hands[seat] if (card := self.cards[order]) is not None)
        clues = [Move.color_clue(seat, color) for color in self.variant.color_touch]
        clues += [Move.rank_clue(seat, rank) for rank in self.variant.rank_touch]
        return [clue for clue in clues if self.touch_set(clue) & held]

    def after_clue(self, clue: Move) -> "Table":
        """The table if the player to move gave this clue to a hand that this seat sees."""
        touch, hand = self.touch_set(clue), self.hands[clue.target]
        touched = tuple(order for order in hand if self.is_among(order, touch))
        told = {o: self.possible[o] & (touch if o in touched else ~touch) for o in hand}
        return replace(
            self,
            turn=self.turn + 1,
            event=Event(self.turn + 1, self.to_move, clue, touched, None, False, None),
            to_move=self.next_seat(self.to_move),
            possible=self.possible | told,
            touched=self.touched.union(touched),
            tokens=self.tokens - 1,
            may_discard=True,
        )
