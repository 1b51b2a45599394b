"""A player of a team that has no conventions."""

from dataclasses import replace
from random import Random

from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.bots.conventional.turn import Turn
from hanabi_logs.conventions import mind_of
from hanabi_logs.conventions.model.cards import Order, Seat, within
from hanabi_logs.conventions.profiles import NONE, PIECE_NAMES, PROFILES
from hanabi_logs.engine import SeatView
from hanabi_logs.rules import Move

_BASICS = PROFILES["basics"]
NO_CONVENTIONS = replace(
    _BASICS, name=NONE, pieces=tuple(p for p in _BASICS.pieces if p.name not in PIECE_NAMES)
)

_FAIR_RISK = 0.6  # the least chance at which a touched card is tried, with a life to spare
# What a clue is worth for each card, where making a playable card sure is 1.
_PLAYABLE_NARROWED = 0.5
_LAST_COPY_MARKED = 0.6
_TRASH_MARKED = -0.2
_WORTH_A_TOKEN = 0.45


class CountingPlayer(ConventionalPlayer):
    """A clue says only what it says. It tells teammates of their playable cards and last copies."""

    def __init__(self) -> None:
        super().__init__("basics")
        self.profile = NO_CONVENTIONS

    def move(self, view: SeatView, rng: Random) -> Move:
        self.mind = mind_of(self.profile, view, self.mind)
        turn, sight = Turn(self.profile, self.mind), self.mind.sight
        if turn.plays:
            return Move.play(turn.plays[0])
        clues = [clue for seat in sight.seats_after(sight.seat) for clue in sight.clues_to(seat)]
        clue = max(clues, key=lambda clue: _worth(turn, clue), default=None)
        if clue and (_worth(turn, clue) > _WORTH_A_TOKEN or not sight.may_discard):
            return clue
        guess = max(turn.hand, key=lambda order: turn.chance(order, sight.playable))
        is_fair = turn.chance(guess, sight.playable) >= _FAIR_RISK
        if not sight.may_discard or (is_fair and view.strikes + 1 < view.rules.lives):
            return Move.play(guess)
        spare = self.mind.trash(sight.seat) or [o for o in turn.hand if o not in sight.touched]
        return Move.discard(min(spare or turn.hand, key=lambda o: o if spare else _risk(turn, o)))


def _risk(turn: Turn, order: Order) -> float:
    return turn.chance(order, turn.sight.critical)


def _worth(turn: Turn, clue: Move) -> float:
    sight, touch = turn.sight, turn.view.touch_set(clue)
    worth = 0.0
    for order in sight.hands[Seat(clue.target)]:
        was, is_touched = sight.possible[order], sight.is_among(order, touch)
        now, is_new = was & (touch if is_touched else ~touch), order not in sight.touched
        if within(now, sight.playable) and not within(was, sight.playable):
            worth += 1
        elif is_touched and now != was and sight.is_among(order, sight.playable):
            worth += _PLAYABLE_NARROWED
        elif is_touched and is_new and sight.is_among(order, sight.critical):
            worth += _LAST_COPY_MARKED * (order == turn.mind.chop(sight.holders[order]))
        elif is_touched and is_new and sight.is_among(order, ~sight.needed):
            worth += _TRASH_MARKED
    return worth
