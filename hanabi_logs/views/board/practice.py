"""A team's own mistakes as puzzles. A puzzle holds the mover's view, and no trace of its answer."""

from typing import NamedTuple

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Finding, Settings, review_game
from hanabi_logs.rules import Game, Identity, Move, Verdict
from hanabi_logs.views.board.choices import choices_of, rests_on_known_cards
from hanabi_logs.views.board.frames import Frame, frame_of
from hanabi_logs.views.board.lines import replay_to
from hanabi_logs.views.board.measures import pace_of
from hanabi_logs.views.board.table import Table, table_of
from hanabi_logs.views.board.what_if import best_in_reach
from hanabi_logs.views.board.wire import Wire


class Mistake(NamedTuple):
    """A finding that names a better move."""

    replay: Replay
    turn: int
    better_move: Move
    text: str
    conventions: str


class Puzzle(Wire, frozen=True):
    seat: int
    facts: list[str]
    table: Table
    frames: list[Frame]  # up to the position in which to move


class Option(Wire, frozen=True):
    label: str
    name: str
    best: str | None  # the best score after it, with every card known


class Answer(Wire, frozen=True):
    solved: bool
    heading: str
    remark: str | None  # on a move that is neither the game's nor the review's
    options: list[Option]
    text: str
    cards: tuple[Identity | None, ...]


def puzzle_of(mistake: Mistake) -> Puzzle:
    before = mistake.replay.states[mistake.turn - 1]
    view = before.seen_by(before.to_move)
    views = [view.at(turn) for turn in range(mistake.turn)]
    frames = [
        frame_of(
            views[max(turn - 1, 0)],
            then,
            measures=[pace_of(then, shown=then.deck_size > 0)],
            choices=choices_of(view, view.legal_moves()) if turn == view.turn else (),
        )
        for turn, then in enumerate(views)
    ]
    facts = [view.variant.name, f"conventions: {mistake.conventions}"]
    return Puzzle(view.seat, facts, table_of(view), frames)


def answer_to(mistake: Mistake, chosen: Move, settings: Settings) -> Answer:
    """Judge a move as the review would have. `settings` are those of the game's review."""
    replay = mistake.replay
    before, made = replay.states[mistake.turn - 1], replay.game.moves[mistake.turn - 1]
    solved, remark = chosen == mistake.better_move, None
    if solved:
        heading = "Right: that is the review's move"
    elif chosen == made:
        heading = "That is the mistake that was made"
    elif not rests_on_known_cards(before, chosen):
        heading, remark = "Another move", "It cannot be judged: it rests on a card that nobody saw."
    elif fault := _fault_in(before.apply(chosen), replay.game, settings):
        heading, remark = "That would be a mistake too", fault.text
    else:
        solved, heading = True, "No fault found"
        remark = "The review names another move, but would not have called yours a mistake."
    moves = {"Your move": chosen, "The review's": mistake.better_move, "In the game": made}
    best = {
        move: best_in_reach(before.apply(move), settings.effort)
        for move in set(moves.values())
        if rests_on_known_cards(before, move)
    }
    options = [Option(label, move_name(before, m), best.get(m)) for label, m in moves.items()]
    return Answer(solved, heading, remark, options, mistake.text, before.cards)


def _fault_in(state: State, game: Game, settings: Settings) -> Finding | None:
    """What the review would hold against the move that led to `state`."""
    findings = review_game(replay_to(state, game), settings).findings
    mistakes = (f for f in findings if f.turn == state.turn and f.verdict is Verdict.MISTAKE)
    return next(mistakes, None)
