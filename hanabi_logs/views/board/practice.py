"""A team's own mistakes as puzzles. A puzzle holds the mover's view, and no trace of its answer."""

from typing import NamedTuple

from msgspec import structs

from hanabi_logs.engine import Replay, State
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import Settings
from hanabi_logs.review.valued_moves import mover_under
from hanabi_logs.rules import End, Identity, Move
from hanabi_logs.views.board.choices import choices_of, rests_on_known_cards
from hanabi_logs.views.board.frames import Frame
from hanabi_logs.views.board.grading import Grade, grade_of
from hanabi_logs.views.board.seat_frames import cards_seen, seat_frame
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
    is_advice: bool = False  # an inaccuracy, for which nobody is blamed


class Puzzle(Wire, frozen=True):
    seat: int
    facts: list[str]
    table: Table
    frames: list[Frame]  # up to the position in which to move


class PracticeOption(Wire, frozen=True):
    label: str
    name: str
    outcome: str | None  # what became of the card, for a play or a discard
    best: str | None  # the best score after it, with every card known


class PracticeAnswer(Wire, frozen=True):
    grade: Grade
    options: list[PracticeOption]
    text: str
    is_advice: bool
    cards: tuple[Identity | None, ...]


def puzzle_of(mistake: Mistake) -> Puzzle:
    before = mistake.replay.states[mistake.turn - 1]
    view = before.seen_by(before.to_move)
    frames = [seat_frame(view.at(turn)) for turn in range(view.turn)]
    frames.append(seat_frame(view, choices=choices_of(view, view.legal_moves())))
    table = structs.replace(table_of(view, mistake.conventions), cards=cards_seen(view))
    facts = [view.variant.name, f"conventions: {mistake.conventions}"]
    return Puzzle(view.seat, facts, table, frames)


def answer_to(mistake: Mistake, chosen: Move, settings: Settings) -> PracticeAnswer:
    """`settings` are those of the game's review."""
    replay, better = mistake.replay, mistake.better_move
    before, made = replay.states[mistake.turn - 1], replay.game.moves[mistake.turn - 1]
    view = before.seen_by(before.to_move)
    mover = mover_under(settings, replay.game, before)
    grade = grade_of(view, mover, chosen, made=made, better=better, is_advice=mistake.is_advice)
    moves = {"Your move": chosen, "The review's": better, "In the game": made}
    after = {m: before.apply(m) for m in moves.values() if rests_on_known_cards(before, m)}
    best = {move: best_in_reach(state, settings.effort) for move, state in after.items()}
    outcomes = {move: _outcome(before, state) for move, state in after.items()}
    options = [
        PracticeOption(label, move_name(before, move), outcomes.get(move), best.get(move))
        for label, move in moves.items()
    ]
    return PracticeAnswer(grade, options, mistake.text, mistake.is_advice, before.cards)


def _outcome(before: State, after: State) -> str | None:
    """What became of the card played or discarded."""
    event = after.event
    if event is None or event.identity is None:
        return None
    variant = after.variant
    card = variant.card_name(event.identity)
    verb = "misplays" if event.misplayed else f"{event.move.kind.name.lower()}s"
    if after.max_score < before.max_score:
        which = "only" if variant.copies[event.identity] == 1 else "last"
        text = f"{verb} the {which} {card}, so the maximum score falls to {after.max_score}"
    else:
        text = f"{verb} the {card}"
    return f"{text}; it is the last strike" if after.end is End.STRIKEOUT else text
