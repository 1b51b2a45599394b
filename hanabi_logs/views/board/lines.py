"""The game's own line of play, and lines that branch from it."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from hanabi_logs.engine import Board, Replay, State, replay_to
from hanabi_logs.formats import replay_link
from hanabi_logs.review import Belief
from hanabi_logs.rules import Game, HanabiLogsError, Move
from hanabi_logs.views.board.choices import BoardChoice, choices_of, rests_on_known_cards
from hanabi_logs.views.board.frames import NO_BELIEFS, Frame, frame_of
from hanabi_logs.views.board.seat_frames import seat_frame
from hanabi_logs.views.board.wire import Wire, differences


class BoardLine(Wire, frozen=True):
    """Play that leaves the game at its first frame's turn."""

    key: str  # names it in an address
    title: str
    text: str
    frames: list[Frame]
    link: str | None
    tried_turn: int | None = None  # where a what-if opens, if it went on from another line
    focus: int | None = None  # of the clue with which a what-if leaves the game
    blind_plays: tuple[int, ...] = ()


def frames_of(
    replay: Replay,
    *,
    first_turn: int = 0,
    beliefs: Sequence[Mapping[int, Belief]] = (),
    with_choices: bool = False,
) -> list[Frame]:
    """Each turn as everyone sees it, and as each seat does."""
    return [
        _frame(state, beliefs[turn] if turn < len(beliefs) else NO_BELIEFS, with_choices)
        for turn, state in enumerate(replay.states[first_turn:], first_turn)
    ]


def line_of(
    replay: Replay,
    turn: int,
    moves: Sequence[Move],
    *,
    key: str,
    title: str,
    text: str,
    with_choices: bool,
    first_beliefs: Mapping[int, Belief] = NO_BELIEFS,
) -> BoardLine:
    """`moves`, made from `turn` on, as far as they rest on known cards."""
    state = replay.states[turn - 1]
    for move in moves:
        if not rests_on_known_cards(state, move):
            break
        state = state.apply(move)
    other = replay_to(state, replay.game)
    beliefs = [NO_BELIEFS] * turn + [first_beliefs]
    frames = frames_of(other, first_turn=turn, beliefs=beliefs, with_choices=with_choices)
    return BoardLine(key, title, text, frames, link_to(other.game))


def link_to(game: Game, *, before_turn: int | None = None) -> str | None:
    """The game's replay on hanab.live, if it was downloaded or a link can hold it."""
    try:
        link = replay_link(game)
    except HanabiLogsError:
        return None
    # The site counts the deal as turn 1, so its turn n is the position before our move n.
    return f"{link}#{before_turn}" if before_turn else link


def _frame(state: State, beliefs: Mapping[int, Belief], with_choices: bool) -> Frame:
    def choices(board: Board) -> list[BoardChoice]:
        moves = board.legal_moves() if with_choices and not board.is_over else []
        return choices_of(board, (move for move in moves if rests_on_known_cards(state, move)))

    before = state.at(max(state.turn - 1, 0))
    frame = frame_of(before, state, beliefs=beliefs, choices=choices(state))
    views = map(state.seen_by, range(state.num_players))
    own = (seat_frame(view, beliefs=beliefs, choices=choices(view)) for view in views)
    return structs.replace(frame, seen_by=[differences(frame, other) for other in own])
