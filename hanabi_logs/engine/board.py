"""One turn of a game as an onlooker sees it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine.knowledge import fill_holder_sets, unseen_copies
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import HALVES, MOVE, NONE, Book, Deck, Position
from hanabi_logs.engine.stacks import critical_set
from hanabi_logs.engine.step import check_moves
from hanabi_logs.rules import End, Identity, IdentitySet, Move, MoveKind, Rules, Trait, Variant


class Setup(NamedTuple):
    """What stays the same all game, and is known to everyone."""

    players: tuple[str, ...]
    rules: Rules
    variant: Variant
    book: Book
    discarded: tuple[int, ...] = ()  # the orders lost before turn 1, where play starts mid-game


class Event(NamedTuple):
    """A move and its public outcome."""

    turn: int
    seat: int
    move: Move
    touched: tuple[int, ...]  # the orders that a clue touched, oldest first
    identity: Identity | None  # of the card played or discarded
    misplayed: bool
    drawn: int | None  # the order drawn


class Board:
    """The public facts after one turn, and the cards that the onlooker can see. Read-only."""

    def __init__(self, setup: Setup, positions: tuple[Position, ...], seen: Deck) -> None:
        self.setup = setup
        self.players, self.rules, self.variant, self.book, _ = setup
        self.positions = positions  # one for each turn so far
        self.position = positions[-1]
        self.seen = seen  # identity by order; NONE where the onlooker does not know it
        self.turn = len(positions) - 1
        self.num_players = len(setup.players)

    @cached_property
    def cards(self) -> tuple[Identity | None, ...]:
        """Identity by order; None where the onlooker does not know it."""
        return tuple(None if card == NONE else card for card in self.seen.tolist())

    @cached_property
    def to_move(self) -> int:
        return int(self.position["seat"])

    @cached_property
    def hands(self) -> tuple[tuple[int, ...], ...]:
        """Each seat's orders, oldest first. Slot 1 is the last."""
        sizes = self.position["hand_sizes"][: self.num_players].tolist()
        hands = self.position["hands"].tolist()
        return tuple(tuple(hand[:size]) for hand, size in zip(hands, sizes, strict=False))

    @cached_property
    def clue_sets(self) -> tuple[IdentitySet, ...]:
        """By order: what the clues alone allow each card to be."""
        return tuple(self.position["clue_sets"][: len(self.seen)].tolist())

    @cached_property
    def touched(self) -> frozenset[int]:
        """The orders that any clue has touched."""
        return frozenset(np.flatnonzero(self.position["touched"]).tolist())

    @cached_property
    def stacks(self) -> tuple[tuple[Identity, ...], ...]:
        """The cards on each suit's stack, bottom first."""
        heights, open_routes = self.position["heights"], self.position["open_routes"].tolist()
        return tuple(
            routes[open_routes[suit].bit_length() - 1][: heights[suit]]
            for suit, routes in enumerate(self.variant.routes)
        )

    @cached_property
    def discards(self) -> tuple[int, ...]:
        """The orders discarded or misplayed, earliest first."""
        return self.setup.discarded + tuple(
            int(position["move_target"])
            for position in self.positions
            if position["move_kind"] == MoveKind.DISCARD or position["misplayed"]
        )

    @cached_property
    def event(self) -> Event | None:
        """The move that led here; None at the deal."""
        return _event(self.position) if self.turn else None

    @cached_property
    def events(self) -> tuple[Event, ...]:
        """Every move so far. Turn n is `events[n - 1]`."""
        return tuple(map(_event, self.positions[1:]))

    @cached_property
    def clue_tokens(self) -> float:
        return int(self.position["half_tokens"]) / HALVES

    @property
    def strikes(self) -> int:
        return int(self.position["strikes"])

    @cached_property
    def deck_size(self) -> int:
        return len(self.seen) - int(self.position["next_order"])

    @property
    def turns_left(self) -> int | None:
        """The moves left in the final round; None before it."""
        return _or_none(self.position["turns_left"])

    @property
    def stack_score(self) -> int:
        return int(self.position["cards_played"]) + self.variant.score_offset

    @property
    def max_score(self) -> int:
        """The best score that the discards allow, however many turns it would take."""
        return int(self.position["max_cards"]) + self.variant.score_offset

    @property
    def pace(self) -> int:
        """How many more discards leave the maximum score within reach."""
        return self.stack_score + self.deck_size + self.num_players - self.max_score

    @cached_property
    def playable(self) -> IdentitySet:
        return int(self.position["playable"])

    @cached_property
    def needed(self) -> IdentitySet:
        """Not yet played, and not cut off by a lost card. All else is trash."""
        return int(self.position["needed"])

    @cached_property
    def critical(self) -> IdentitySet:
        """The last copies whose loss would lower the maximum score."""
        return int(critical_set(self.book, self.position))

    @property
    def end(self) -> End:
        """The ending after which no move is legal, else UNFINISHED."""
        return End(self.position["end"])

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, or the onlooker can tell that no more cards will play."""
        return bool(is_over(self.book, self.position, self.seen))

    def holder(self, order: int) -> int | None:
        """The seat that holds a card, if any does."""
        return next((seat for seat, hand in enumerate(self.hands) if order in hand), None)

    def slot(self, order: int) -> int | None:
        """A held card's slot, 1 being the newest."""
        return next((len(hand) - hand.index(order) for hand in self.hands if order in hand), None)

    def holder_sets(self, seat: int) -> dict[int, IdentitySet]:
        """By order: what `seat` can deduce from clues and counting, as far as is seen here."""
        sets = np.empty(len(self.hands[seat]), np.int64)
        fill_holder_sets(self.book, self.position, self.seen, seat, sets)
        return dict(zip(self.hands[seat], sets.tolist(), strict=True))

    def unseen_copies(self, seat: int) -> dict[Identity, int]:
        """How many copies of each identity are in `seat`'s hand, the deck, or otherwise unseen."""
        layers = [int(layer) for layer in unseen_copies(self.book, self.position, self.seen, seat)]
        return {card: sum(layer >> card & 1 for layer in layers) for card in self.variant.faces}

    def touch_set(self, clue: Move) -> IdentitySet:
        """The identities that a clue touches."""
        by_color = clue.kind == MoveKind.COLOR_CLUE
        return (self.variant.color_touch if by_color else self.variant.rank_touch)[clue.value]

    def would_touch(self, clue: Move) -> tuple[int, ...]:
        """The visible cards that a clue would touch, oldest first."""
        touch = self.touch_set(clue)
        cards = ((order, self.cards[order]) for order in self.hands[clue.target])
        return tuple(order for order, card in cards if card is not None and touch >> card & 1)

    def legal_moves(self) -> list[Move]:
        """Plays, discards, then clues. A clue must touch a card that the onlooker can see."""
        held = self.hands[self.to_move]
        last = [len(self.seen) - 1] if self.rules.deck_plays and self.deck_size == 1 else []
        # A log may discard the deck's last card in any variant, as the old server allowed that.
        last_to_discard = last if self.variant.has_suit_with(Trait.INVERTED) else []
        moves = [*map(Move.play, [*held, *last]), *map(Move.discard, [*held, *last_to_discard])]
        for offset in range(1, self.num_players):
            seat = (self.to_move + offset) % self.num_players
            moves += [Move.color_clue(seat, color) for color in self.variant.color_touch]
            moves += [Move.rank_clue(seat, rank) for rank in self.variant.rank_touch]
        records = np.array(moves, np.int8).reshape(-1).view(MOVE)
        faults = np.empty(len(moves), np.int64)
        check_moves(self.book, self.position, self.seen, records, faults)
        return [move for move, fault in zip(moves, faults.tolist(), strict=True) if not fault]


def _or_none(value: int) -> int | None:
    return None if value == NONE else int(value)


def _event(position: Position) -> Event:
    move = Move(
        MoveKind(position["move_kind"]), int(position["move_target"]), int(position["move_value"])
    )
    places = int(position["touched_places"])
    hand = position["hands"][move.target].tolist() if places else ()
    return Event(
        turn=int(position["turn"]),
        seat=int(position["mover"]),
        move=move,
        touched=tuple(order for place, order in enumerate(hand) if places >> place & 1),
        identity=_or_none(position["revealed"]),
        misplayed=bool(position["misplayed"]),
        drawn=_or_none(position["drawn"]),
    )
