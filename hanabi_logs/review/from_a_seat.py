"""The moves open to a seat, from its view alone: in a position, or in a game being played."""

from dataclasses import replace

from hanabi_logs.conventions import Mind, Profile, load_profile, mind_of
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.profiles import AUTO, BASICS, NONE
from hanabi_logs.conventions.reach import obstacle
from hanabi_logs.conventions.reader.settling import settled
from hanabi_logs.conventions.reader.stepping import at_the_deal
from hanabi_logs.engine import Board, Replay, SeatView, State
from hanabi_logs.evaluation import Candidates
from hanabi_logs.review.valued_moves import ValuedMove
from hanabi_logs.review.voice.conventions import obstacle_text
from hanabi_logs.review.voice.options import move_meaning
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Game, Move, MoveKind


class SeatMoves:
    """The seat of `view` is to move. Without a `mind`, no conventions are read."""

    def __init__(self, view: SeatView, mind: Mind | None, effort: int = 1) -> None:
        self._view, self._mind = view, mind
        self._speaker = Speaker(_AsSeen(view), view.turn + 1)
        self._candidates = None
        if mind and isinstance(mind.rules, Profile):
            self._candidates = Candidates.of(mind.rules, mind, effort)

    def every_move(self) -> list[ValuedMove]:
        """The best first."""
        legal, candidates = self._view.legal_moves(), self._candidates
        ranked = [one.move for one in candidates.ranked(legal)] if candidates else legal
        return [*map(self.valued, ranked)]

    def best_moves(self, count: int) -> list[ValuedMove]:
        """Of those that keep the conventions. There are none if the position cannot be valued."""
        candidates = self._candidates
        ranked = candidates.ranked(candidates.contenders) if candidates else []
        return [self.valued(one.move) for one in ranked[:count]]

    def chance_of_misplay(self, move: Move) -> float:
        """0 where the position cannot be valued."""
        if self._candidates is None or move.kind != MoveKind.PLAY:
            return 0
        return 1 - self._candidates.chance_of_playing(move.target)

    def valued(self, move: Move) -> ValuedMove:
        meaning = move_meaning(self._speaker, self._mind, move)
        if self._candidates is None:
            return ValuedMove(move, None, None, None, meaning, played=False)
        return ValuedMove(*self._candidates.value(move), meaning, played=False)


class _AsSeen(Replay):
    """For naming cards and players. It has no card that the seat does not see, and no outcome."""

    def __init__(self, view: SeatView) -> None:
        self.game = _table(view)
        self.final = State(view.setup, view.positions, view.seen, view.seen)


def profile_for_position(conventions: Profile | str) -> Profile | None:
    """None under `none`.

    No move shows how its team plays, so `auto` is `basics`. Under `table`, teammates whose habits
    are not known would discard at random, and no chop would be worth saving.
    """
    if isinstance(conventions, Profile):
        return conventions
    name = BASICS if conventions == AUTO else conventions
    return None if name == NONE else load_profile(name)


def why_no_conventions(board: Board) -> str | None:
    """A clause about conventions, if this table's variant or rules are beyond them."""
    reason = obstacle(Replay(_table(board)))
    return None if reason is None else obstacle_text(reason, board.variant)


def mind_in_position(profile: Profile, view: SeatView) -> Mind:
    """A seat's beliefs, where turn 0 may already have clued cards and discards."""
    profile, start = profile.in_variant(view.variant), view.at(0)
    dealt = at_the_deal(profile, Sight.of(start))
    first = settled(profile, replace(dealt, is_early_game=len(start.discards) <= start.strikes))
    return mind_of(profile, view, first)


def _table(board: Board) -> Game:
    names = tuple(suit.name for suit in board.variant.suits)
    return Game(players=board.players, rules=board.rules, deck=board.variant.deck, suit_names=names)
