"""Builds a game move by move, for logs that name slots or show their cards only as they go."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.words import clue_name, set_name
from hanabi_logs.formats.fillers import match_fillers
from hanabi_logs.formats.pieces import check_names, too_many_moves
from hanabi_logs.rules import (
    MAX_MOVES,
    Game,
    HanabiLogsError,
    Identity,
    IdentitySet,
    IllegalMoveError,
    MalformedLogError,
    Move,
    MoveKind,
    Rules,
    fill_deck,
    identities_in,
    pack_moves,
)


class UnsaidTouchError(MalformedLogError):
    """A clue went to a card that nobody saw, and the log does not say whether it was touched."""


class _OpenClue(NamedTuple):
    """A clue to cards that were not known then. A later line may name them."""

    turn: int
    clue: Move
    orders: list[int]


def blank_game(players: tuple[str, ...], rules: Rules, suit_names: tuple[str, ...] = ()) -> Game:
    """A table at which no card has been seen and no move made."""
    check_names(players)
    deck, unknown = fill_deck(rules.parsed_variant, [])
    return Game(players=players, rules=rules, deck=deck, unknown=unknown, suit_names=suit_names)


def touches_of_unknown_hands(game: Game) -> dict[int, tuple[int, ...]]:
    """By turn, the orders touched by each clue to a hand that holds an unknown card."""
    return {
        state.turn: event.touched
        for state in Replay(game).states
        if (event := state.event)
        and event.move.is_clue
        and not game.unknown.isdisjoint(state.hands[event.move.target])
    }


class Transcript:
    """What a log has told so far. The engine keeps the hands and judges each move.

    A position holds public facts only, so the engine's deck may change under it: each unseen card
    is stood in for by one that its clues allow, until the log names it.
    """

    def __init__(self, game: Game, *, newest_first: bool = True) -> None:
        """Start from the table and the known cards of `game`, before any move."""
        self.newest_first = newest_first  # which end of a hand is slot 1
        self.variant = game.variant
        self.cards = list(game.cards)
        self.state = State.deal(game)
        self._game = game
        self._moves: list[Move] = []
        self._spare = Counter(game.deck[order] for order in game.unknown)
        self._clued: dict[int, IdentitySet] = {}  # what clues allow of the cards still unseen
        self._open: list[_OpenClue] = []

    @property
    def next_turn(self) -> int:
        return self.state.turn + 1

    def start_with(self, seat: int) -> None:
        """Say who makes the first move."""
        self._game = replace(self._game, rules=replace(self._game.rules, starting_player=seat))
        deck = self.state.deck
        self.state = State.deal(self._game)
        self.state.deck[:] = deck

    def expect_mover(self, seat: int) -> None:
        """Check that the log's next move is by the player due."""
        names, due = self.state.players, self.state.to_move
        if seat != due and not self.state.end:
            raise IllegalMoveError(
                f"expected a move by {names[due]}, but found one by {names[seat]}",
                turn=self.next_turn,
            )

    def slots(self, seat: int) -> tuple[int, ...]:
        """The orders that a seat holds, from slot 1 on."""
        hand = self.state.hands[seat]
        return hand[::-1] if self.newest_first else hand

    def allowed(self, order: int) -> IdentitySet:
        """What the card can be, by its name or by its clues."""
        card = self.cards[order]
        return self._clued.get(order, self.variant.all_identities) if card is None else 1 << card

    def is_touched(self, order: int) -> bool | None:
        """Whether any clue has touched the card; None if the log has not told yet."""
        if any(self._undecided(o.clue, [order]) for o in self._open if order in o.orders):
            return None
        if not self._open:
            return order in self.state.touched
        # The engine has seen stand-ins, which may since have been named otherwise.
        deal = State.deal(self._game)
        deal.deck[:] = self.state.deck
        return order in deal.apply(*self._moves).touched

    def offers(self, clue: Move) -> bool:
        """Whether the variant has such a clue, and the player due may give it to that seat."""
        is_color = clue.kind == MoveKind.COLOR_CLUE
        values = self.variant.color_touch if is_color else self.variant.rank_touch
        others = set(range(self.state.num_players)) - {self.state.to_move}
        return clue.value in values and clue.target in others

    def name_card(self, order: int, identity: Identity) -> None:
        """Record what a card is. It must agree with all that was said before."""
        known, name = self.cards[order], self.variant.card_name
        if known == identity:
            return
        if known is not None:
            raise MalformedLogError(
                f"{self._where(order)} is the {name(known)}, not the {name(identity)}"
            )
        if not self.allowed(order) >> identity & 1:
            raise MalformedLogError(
                f"{self._where(order)} cannot be the {name(identity)}: "
                f"its clues leave {set_name(self.variant, self.allowed(order))}"
            )
        if not self._spare[identity]:
            raise MalformedLogError(
                f"this is one {name(identity)} too many: "
                f"the deck has {self.variant.copies[identity]}"
            )
        self._spare[identity] -= 1
        self._clued.pop(order, None)
        self.cards[order] = self.state.deck[order] = identity
        self._fillers()

    def move_card(self, kind: MoveKind, order: int) -> int | None:
        """Play or discard a card, which everyone then sees. Returns the order drawn, if any."""
        move = Move(kind, order)
        after = self._after(move)
        if self.cards[order] is None:
            self.name_card(order, self._only_candidate(order))
            after = self._after(move)
        self._advance(move, after)
        return after.event.drawn if after.event else None

    def move_by_age(self, kind: MoveKind, place: int, card: Identity | None = None) -> int | None:
        """As `move_card`, for logs that count the mover's cards from 0, the oldest."""
        mover = self.state.to_move
        hand = self.state.hands[mover]
        if not 0 <= place < len(hand):
            raise IllegalMoveError(
                f"{self.state.players[mover]} {kind.name.lower()}s slot {place}, "
                f"and the slots are 0 to {len(hand) - 1}",
                turn=self.next_turn,
            )
        if card is not None:
            self.name_card(hand[place], card)
        return self.move_card(kind, hand[place])

    def give_clue(self, clue: Move, touched: Collection[int] | None = None) -> None:
        """`touched` are orders. They may be left out if the log ever names the cards clued."""
        if self.offers(clue):  # else the engine says what is wrong
            if touched is not None:
                self._narrow(clue, touched)
            elif orders := self._undecided(clue, self.state.hands[clue.target]):
                self._leave_open(_OpenClue(self.next_turn, clue, orders))
        self._advance(clue, self._after(clue))

    def finish(self) -> Game:
        """The game so far, with fillers for the cards that were never named."""
        for open_clue in self._open:
            if self._undecided(open_clue.clue, open_clue.orders):
                raise self._unsaid(open_clue)
        fillers = self._fillers()
        filled = [fillers.get(order, card) for order, card in enumerate(self.cards)]
        deck, _ = fill_deck(self.variant, filled)
        unknown = frozenset(order for order, card in enumerate(self.cards) if card is None)
        game = replace(self._game, deck=deck, unknown=unknown, packed_moves=pack_moves(self._moves))
        if self._open:  # these clues were taken on trust, and may have touched nothing
            State.deal(game).apply_packed(game.packed_moves)
        return game

    def _after(self, move: Move) -> State:
        if self.next_turn > MAX_MOVES:
            raise too_many_moves()
        return self.state.apply(move)

    def _advance(self, move: Move, after: State) -> None:
        self._moves.append(move)
        self.state = after

    def _only_candidate(self, order: int) -> Identity:
        candidates = [card for card in identities_in(self.allowed(order)) if self._spare[card]]
        if len(candidates) != 1:
            raise MalformedLogError(
                f"{self._where(order)} goes face up, and the log does not say which card it is",
                turn=self.next_turn,
            )
        return candidates[0]

    def _undecided(self, clue: Move, orders: Collection[int]) -> list[int]:
        touch = self.state.touch_set(clue)
        return [o for o in orders if self.allowed(o) & touch and self.allowed(o) & ~touch]

    def _leave_open(self, open_clue: _OpenClue) -> None:
        if self._game.rules.card_cycle:  # there, what is touched decides the order of a hand
            raise self._unsaid(open_clue)
        self._open.append(open_clue)
        for order in open_clue.orders:
            self._stand_in(order, self.allowed(order) & self.state.touch_set(open_clue.clue))

    def _narrow(self, clue: Move, touched: Collection[int]) -> None:
        touch = self.state.touch_set(clue)
        for order in self.state.hands[clue.target]:
            allowed = self.allowed(order) & (touch if order in touched else ~touch)
            if not allowed:
                raise self._wrong_touch(clue, order, said_touched=order in touched)
            if self.cards[order] is None:
                self._clued[order] = allowed
                self._stand_in(order, allowed)
        self._fillers()

    def _stand_in(self, order: int, allowed: IdentitySet) -> None:
        self.state.deck[order] = next(identities_in(allowed))

    def _fillers(self) -> dict[int, Identity]:
        fillers = match_fillers(self._clued, self._spare)
        if fillers is None:
            raise MalformedLogError(
                "the cards that are left cannot fit the clues given to the unseen cards; "
                "a card or a clue's slots, here or earlier, must be wrong"
            )
        return fillers

    def _where(self, order: int) -> str:
        holder = self.state.holder(order)
        if holder is None:
            return f"card {order}"
        return f"{self.state.players[holder]}'s slot {self.slots(holder).index(order) + 1}"

    def _wrong_touch(self, clue: Move, order: int, *, said_touched: bool) -> HanabiLogsError:
        card = self.cards[order]
        why = "after its earlier clues" if card is None else f"the {self.variant.card_name(card)}"
        verb = "cannot touch" if said_touched else "must also touch"
        reason = f"a {clue_name(self.variant, clue)} clue {verb} {self._where(order)}, {why}"
        return MalformedLogError(reason, turn=self.next_turn)

    def _unsaid(self, open_clue: _OpenClue) -> UnsaidTouchError:
        receiver = self.state.players[open_clue.clue.target]
        return UnsaidTouchError(
            f"{receiver} holds a card that the log never names, and it does not say "
            f"which cards the {clue_name(self.variant, open_clue.clue)} clue touched",
            turn=open_clue.turn,
        )


def against_recorded_score(transcript: Transcript, recorded: int | None) -> Game:
    """The finished game, with a warning if its moves do not give the score that its log states."""
    game, final = transcript.finish(), transcript.state
    is_lost = final.strikes >= game.rules.lives and not game.rules.keep_score_on_loss
    if recorded in (None, final.stack_score) or (is_lost and recorded == 0):
        return game
    warning = f"the log gives a score of {recorded}, and its moves give {final.stack_score}"
    return replace(game, warnings=(*game.warnings, warning))
