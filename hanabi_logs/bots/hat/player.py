"""The hat player's choice of move: play what is known, else clue or discard."""

from collections.abc import Callable, Iterable
from random import Random

from hanabi_logs.bots.hat import channel
from hanabi_logs.bots.hat.common import CommonKnowledge
from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Identity, IdentitySet, Move, identities_in, set_of

_PLENTY_OF_TOKENS = 5
# What a discard costs, for each card of the suit from this one on. A needed card whose other copy
# is in the deck is the unit; the values were found by trial.
_LOSS_IF_LAST_COPY = 7.0
_LOSS_IF_HELD_ELSEWHERE = 0.05
_BEARABLE_LOSS_FOR_TWO = 2.5  # two players must discard often; more can afford to wait for trash


class HatPlayer:
    """Strong among its own kind, and lost among strangers, whose clues it reads as numbers."""

    def __init__(self) -> None:
        self.common: CommonKnowledge | None = None

    def move(self, view: SeatView, rng: Random) -> Move:
        if self.common is None:
            channel.check_variant(view.variant)
            self.common = CommonKnowledge(view.at(0))
        self.common.catch_up(view)
        return _Turn(self.common).choose()


class _Turn:
    """Common knowledge, narrowed by the cards that the mover alone can count."""

    def __init__(self, common: CommonKnowledge) -> None:
        self.common = common
        self.view = view = common.view
        self.unseen = view.unseen_copies(view.seat)
        counted = view.holder_sets(view.seat)
        self.hand = {order: common.sets[order] & left or left for order, left in counted.items()}
        self.others = [(view.seat + step) % view.num_players for step in range(1, view.num_players)]
        self.held_elsewhere = self._held_by(self.others)

    def choose(self) -> Move:
        view = self.view
        if plays := [order for order, cards in self.hand.items() if not cards & ~view.playable]:
            return Move.play(max(plays, key=lambda order: self._expected(order, self._urgency)))
        clue, discard = self._clue(), self._discard()
        if gamble := self._last_gamble(can_clue=clue is not None):
            return gamble
        if clue and (discard is None or self._clue_beats(discard)):
            return clue
        return discard or view.legal_moves()[-1]

    def _clue_beats(self, discard: Move) -> bool:
        view = self.view
        # Each discard brings the end nearer, so late on it is better to wait for others to play.
        waiting = view.pace <= view.num_players and self.held_elsewhere & view.playable
        bearable = _BEARABLE_LOSS_FOR_TWO if view.num_players == 2 else 0
        return bool(
            any(map(self._has_unknown_play, self.others))
            or waiting
            or view.pace <= 1
            or view.clue_tokens >= _PLENTY_OF_TOKENS
            or self._expected(discard.target, self._loss) > bearable
        )

    def _last_gamble(self, *, can_clue: bool) -> Move | None:
        """On this seat's last turn a strike is free, unless it ends the game or wastes a clue."""
        view = self.view
        if view.turns_left is None or view.strikes == view.rules.lives - 1:
            return None
        if can_clue and any(map(self._has_unknown_play, self.others[: view.turns_left - 1])):
            return None
        chances = {o: self._expected(o, lambda card: view.playable >> card & 1) for o in self.hand}
        order = max(chances, key=chances.__getitem__)
        return Move.play(order) if chances[order] else None

    def _clue(self) -> Move | None:
        if self.view.clue_tokens < 1:
            return None
        number = sum(self.common.numbers_seen().values()) % channel.capacity(self.view)
        return max(channel.clues_for(self.view, number), key=self._plain_worth, default=None)

    def _discard(self) -> Move | None:
        if self.view.clue_tokens == self.view.rules.clue_tokens or not self.hand:
            return None
        return Move.discard(min(self.hand, key=lambda order: self._expected(order, self._loss)))

    def _plain_worth(self, clue: Move) -> float:
        """How much a clue tells of useful cards by what it touches, beside its number."""
        view, worth = self.view, 0.0
        touch, touched = view.touch_set(clue), view.would_touch(clue)
        for order in view.hands[clue.target]:
            before = self.common.sets[order]
            after = before & (touch if order in touched else ~touch)
            if before & view.needed and after != before:
                settled = after.bit_count() == 1 or not after & view.needed
                worth += settled + 1 - self.common.stock.chance(after, before)
        return worth

    def _urgency(self, card: Identity) -> float:
        """Low cards first, above all those that a teammate waits on and does not hold."""
        later = self._cards_after(card)
        unblocks = bool(later) and self.held_elsewhere >> later[0] & 1
        duplicated = self.held_elsewhere >> card & 1
        return len(later) + 2 * (unblocks - duplicated) + (self.view.critical >> card & 1)

    def _loss(self, card: Identity) -> float:
        if not self.view.needed >> card & 1:
            return 0
        at_stake = 1 + len(self._cards_after(card))
        if self.view.critical >> card & 1:
            return at_stake * _LOSS_IF_LAST_COPY
        return at_stake * (_LOSS_IF_HELD_ELSEWHERE if self.held_elsewhere >> card & 1 else 1)

    def _expected(self, order: int, value: Callable[[Identity], float]) -> float:
        copies = {card: self.unseen[card] for card in identities_in(self.hand[order])}
        return sum(count * value(card) for card, count in copies.items()) / sum(copies.values())

    def _cards_after(self, card: Identity) -> tuple[Identity, ...]:
        suit, _ = self.view.variant.faces[card]
        (route,) = self.view.variant.routes[suit]
        return route[route.index(card) + 1 :]

    def _has_unknown_play(self, seat: int) -> bool:
        holds_one = self._held_by([seat]) & self.view.playable
        return bool(holds_one) and not self.common.knows_a_play(seat)

    def _held_by(self, seats: Iterable[int]) -> IdentitySet:
        cards = (self.view.cards[order] for seat in seats for order in self.view.hands[seat])
        return set_of(card for card in cards if card is not None)
