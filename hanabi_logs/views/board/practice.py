"""A team's own mistakes as puzzles. A puzzle holds the mover's view, and no trace of its answer."""

from typing import NamedTuple

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Settings
from hanabi_logs.rules import Identity, Move
from hanabi_logs.views.board.choices import choices_of, rests_on_known_cards
from hanabi_logs.views.board.frames import Frame, frame_of
from hanabi_logs.views.board.grading import Grade, grade_of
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
    grade: Grade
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
    """`settings` are those of the game's review."""
    replay = mistake.replay
    before, made = replay.states[mistake.turn - 1], replay.game.moves[mistake.turn - 1]
    grade = grade_of(replay, mistake.turn, chosen, mistake.better_move, settings)
    moves = {"Your move": chosen, "The review's": mistake.better_move, "In the game": made}
    best = {
        move: best_in_reach(before.apply(move), settings.effort)
        for move in set(moves.values())
        if rests_on_known_cards(before, move)
    }
    options = [Option(label, move_name(before, m), best.get(m)) for label, m in moves.items()]
    return Answer(grade, options, mistake.text, before.cards)
