"""A game with bots as teammates. The page's address holds all of it, and nothing is stored."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random
from urllib.parse import parse_qsl, urlencode

from hanabi_logs.bots import Player, player_for
from hanabi_logs.conventions import Mind, mind_of
from hanabi_logs.engine import SeatView, State, replay_to
from hanabi_logs.library import Library
from hanabi_logs.review import review_game
from hanabi_logs.review.from_a_seat import SeatMoves
from hanabi_logs.review.judge.hearing import beliefs_of
from hanabi_logs.rules import HanabiLogsError, Move
from hanabi_logs.views.board.candidates import OfferedMove, offered_move
from hanabi_logs.views.board.frames import Frame
from hanabi_logs.views.board.play_sheet import (
    Caution,
    PlayResult,
    PlaySheet,
    caution_of,
    play_sheet,
    result_of,
)
from hanabi_logs.views.board.requests import (
    AskHint,
    AskReview,
    MakeMove,
    PlayRequest,
    SetWarning,
    StartAgain,
    TakeBack,
)
from hanabi_logs.views.board.seat_frames import seat_frame
from hanabi_logs.workflows.addresses import moves_in, moves_text
from hanabi_logs.workflows.play_start import START_NAMES, start_at

_MOVES_IN_A_HINT = 3


class Sitting:
    """One seat at one start. It keeps what was worked out for the moves so far, for speed alone."""

    def __init__(self, query: Mapping[str, str], library: Library) -> None:
        self.start_query = start_query(query)
        self._start = start = start_at(query, library)
        self._first = self._state = State.deal(start.game).apply_packed(start.game.packed_moves)
        self._warns = False
        self._bots = defaultdict[int, Player](lambda: player_for(start.profile))
        self._minds: list[Mind] = []  # the user's, by turn
        self._frames: list[Frame] = []
        self._ending: PlayResult | None = None
        if not _has_ended(self._first):  # so that no answer has to wait for a bot to be compiled
            player_for(start.profile).move(self._first.seen_by(self._first.to_move), Random(0))

    def sheet(self, query: Mapping[str, str], request: PlayRequest | None = None) -> PlaySheet:
        """The game at this address, after the request and the bots' answers to it."""
        self._warns = "warn" in query
        self._go_to(moves_in(query))
        hint, warning = [], None
        match request:
            case MakeMove(move=move, insists=insists):
                self._view_on_turn()
                after = self._state.apply(move)
                warning = self._warning(move) if self._warns and not insists else None
                if warning is None:
                    self._go_to(self._moves_to(after))
            case AskHint():
                hint = self._hint()
            case AskReview() if _has_ended(self._state):
                start = self._start
                review = review_game(replay_to(self._state, start.game), start.settings)
                self._ending = result_of(review, start.original, start.seat, self._first.turn + 1)
            case TakeBack() if self._own_turns:
                self._go_to(self._moves_to(self._state.at(self._own_turns[-1] - 1)))
            case StartAgain():
                self._go_to(())
            case SetWarning(warns=warns):
                self._warns = warns
        return self._sheet(hint, warning)

    @property
    def _own_turns(self) -> list[int]:
        events = self._state.events[self._first.turn :]
        return [event.turn for event in events if event.seat == self._start.seat]

    def _moves_to(self, state: State) -> tuple[Move, ...]:
        return tuple(event.move for event in state.events[self._first.turn :])

    def _go_to(self, moves: tuple[Move, ...]) -> None:
        """Make these moves from the start, and let the bots play up to the user's turn."""
        state, before = self._first.apply(*moves), self._moves_to(self._state)
        if moves != before:
            self._ending = None
        if moves[: len(before)] != before:  # a bot remembers the line that is left
            self._bots.clear()
            del self._minds[self._first.turn + 1 :], self._frames[self._first.turn + 1 :]
        while not _has_ended(state) and (seat := state.to_move) != self._start.seat:
            state = state.apply(self._bots[seat].move(state.seen_by(seat), Random(state.turn)))
        self._state = state
        for turn in range(len(self._minds), state.turn + 1):
            view = state.at(turn).seen_by(self._start.seat)
            mind = mind_of(self._start.profile, view, self._minds[-1] if self._minds else None)
            self._minds.append(mind)
            self._frames.append(seat_frame(view, beliefs=beliefs_of((mind,))))

    def _view_on_turn(self) -> SeatView:
        if _has_ended(self._state):
            raise HanabiLogsError("the game is over")
        return self._state.seen_by(self._start.seat)

    def _hint(self) -> list[OfferedMove]:
        view = self._view_on_turn()
        if best := SeatMoves(view, self._minds[-1]).best_moves(_MOVES_IN_A_HINT):
            return [offered_move(view, move) for move in best]
        move = player_for(self._start.profile).move(view, Random(view.turn))
        return [offered_move(view, SeatMoves(view, self._minds[-1]).valued(move))]

    def _warning(self, move: Move) -> Caution | None:
        view = self._view_on_turn()
        return caution_of(view, SeatMoves(view, self._minds[-1]), move)

    def _sheet(self, hint: list[OfferedMove], warning: Caution | None) -> PlaySheet:
        start, state = self._start, self._state
        kept = {"moves": moves_text(self._moves_to(state)), "warn": "1" * self._warns}
        return play_sheet(
            state.seen_by(start.seat),
            self._frames,
            address=urlencode(self.start_query | {k: text for k, text in kept.items() if text}),
            conventions=start.profile.name,
            original=start.original.replay.game if start.original else None,
            first_turn=self._first.turn + 1,
            own_turns=self._own_turns,
            is_over=_has_ended(state),
            warns=self._warns,
            hint=hint,
            warning=warning,
            ending=self._ending,
        )


def start_query(query: Mapping[str, str]) -> dict[str, str]:
    """The part of an address that says where the game starts. Empty if it names no game."""
    names_a_game = query.get("game") or query.get("seed")
    return {name: query[name] for name in START_NAMES if query.get(name)} if names_a_game else {}


def query_of(address: str) -> dict[str, str]:
    return dict(parse_qsl(address))


def _has_ended(state: State) -> bool:
    """Only a player with no cards can be left without a legal move."""
    return state.is_over or not (state.hands[state.to_move] or state.legal_moves())
