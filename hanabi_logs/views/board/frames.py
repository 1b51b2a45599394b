"""One position, with all that the browser needs to draw it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from hanabi_logs.engine import Board
from hanabi_logs.engine.words import clue_name, turn_text
from hanabi_logs.review import Belief
from hanabi_logs.rules import Identity, IdentitySet, Move
from hanabi_logs.views.board.choices import BoardChoice
from hanabi_logs.views.board.measures import BoardMeasure, measures_of
from hanabi_logs.views.board.wire import Wire

NO_BELIEFS: Mapping[int, Belief] = MappingProxyType({})


class HeldCard(Wire, frozen=True):
    order: int
    by_clues: IdentitySet
    proven: IdentitySet  # by clues and counting
    touched: bool = False
    believed: IdentitySet | None = None
    marks: tuple[str, ...] = ()  # what else the conventions say of it


class LastMove(Wire, frozen=True):
    seat: int
    move: Move | None  # None for a clue that the onlooker was not told
    clue: str | None = None
    touched: tuple[int, ...] = ()
    card: int | None = None  # the order played or discarded
    misplayed: bool = False
    drawn: int | None = None


class Frame(Wire, frozen=True):
    turn: int
    text: str
    to_move: int | None  # None once the game is over
    hands: list[list[HeldCard]]  # newest first
    unseen: list[list[int]]  # [seat][face]: the copies that the seat cannot see
    discards: tuple[int, ...]
    # These four are None where the variant hides them from the onlooker.
    stacks: tuple[tuple[Identity, ...], ...] | None
    score: int | None
    max_score: int | None
    strikes: int | None
    tokens: float
    deck_size: int
    turns_left: int | None
    playable: IdentitySet
    needed: IdentitySet
    critical: IdentitySet
    last: LastMove | None
    measures: Sequence[BoardMeasure]
    choices: Sequence[BoardChoice] = ()
    seen_by: Sequence[Mapping[str, object]] = ()  # [seat]: where that seat's own frame differs


def frame_of(
    before: Board,
    board: Board,
    *,
    beliefs: Mapping[int, Belief] = NO_BELIEFS,
    choices: Sequence[BoardChoice] = (),
) -> Frame:
    """`board` as its onlooker sees it. `before` is the turn before, or the deal itself."""
    seats = range(board.num_players)
    return Frame(
        turn=board.turn,
        text=turn_text(before, board),
        to_move=None if board.is_over else board.to_move,
        hands=[_hand(board, seat, beliefs) for seat in seats],
        unseen=[list(board.unseen_copies(seat).values()) for seat in seats],
        stacks=board.stacks,
        discards=board.discards,
        score=board.stack_score,
        max_score=board.max_score,
        tokens=board.clue_tokens,
        strikes=board.strikes,
        deck_size=board.deck_size,
        turns_left=board.turns_left,
        playable=board.playable,
        needed=board.needed,
        critical=board.critical,
        last=_last_move(board),
        measures=measures_of(board),
        choices=choices,
    )


def _hand(board: Board, seat: int, beliefs: Mapping[int, Belief]) -> list[HeldCard]:
    proven = board.holder_sets(seat)
    return [
        HeldCard(
            order=order,
            by_clues=board.clue_sets[order],
            proven=proven[order],
            touched=order in board.touched,
            believed=beliefs[order].inferred if order in beliefs else None,
            marks=_marks(beliefs[order]) if order in beliefs else (),
        )
        for order in reversed(board.hands[seat])
    ]


def _marks(belief: Belief) -> tuple[str, ...]:
    held = {"finessed": belief.finessed, "chop moved": belief.chop_moved, "chop": belief.on_chop}
    return tuple(word for word, holds in held.items() if holds)


def _last_move(board: Board) -> LastMove | None:
    if (event := board.event) is None:
        return None
    move = event.move
    if move.is_clue:
        return LastMove(event.seat, move, clue_name(board.variant, move), event.touched)
    return LastMove(
        event.seat, move, card=move.target, misplayed=event.misplayed, drawn=event.drawn
    )
