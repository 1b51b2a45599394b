"""Pace and efficiency as hanab.live shows them, each with the terms that make it up."""

from hanabi_logs.engine import Board
from hanabi_logs.engine.measures import cards_gotten, usable_half_clues
from hanabi_logs.engine.records import HALVES
from hanabi_logs.views.board.wire import Wire

_NO_VALUE = "\N{EN DASH}"


class BoardMeasure(Wire, frozen=True):
    name: str
    value: str
    terms: str
    meaning: str


def measures_of(board: Board) -> list[BoardMeasure]:
    """As the onlooker can reckon them: a hidden card is gotten only if its clues prove that."""
    gotten = cards_gotten(board.book, board.position, board.seen)
    spent = int(board.position["half_clues_lost"]) / HALVES
    usable = max(usable_half_clues(board.book, board.position), 0) // HALVES
    to_get = board.max_score - board.variant.score_offset - gotten
    has_pace = usable and not board.is_over and not board.rules.all_or_nothing
    return [
        BoardMeasure(
            "Pace",
            f"{board.pace:+d}" if has_pace else _NO_VALUE,
            f"score {board.stack_score} + deck {board.deck_size} + players {board.num_players} "
            f"\N{MINUS SIGN} max {board.max_score}",
            "How many more discards leave the maximum score within reach.",
        ),
        BoardMeasure(
            "Efficiency",
            f"{gotten / spent:.2f}" if spent and usable else _NO_VALUE,
            f"cards gotten {gotten} / clues spent {spent:g}",
            "Cards played or usefully touched, for each clue given or lost.",
        ),
        BoardMeasure(
            "Needed",
            f"{to_get / usable:.2f}" if usable else _NO_VALUE,
            f"cards to get {to_get} / clues left {usable}",
            "The efficiency that the remaining clues need, to reach the maximum score.",
        ),
    ]
