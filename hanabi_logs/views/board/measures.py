"""Pace and efficiency as hanab.live shows them, each with the terms that make it up."""

from hanabi_logs.engine import Board, Replay
from hanabi_logs.engine.records import HALVES
from hanabi_logs.views.board.wire import Wire

_NO_VALUE = "\N{EN DASH}"


class Measure(Wire, frozen=True):
    name: str
    value: str
    terms: str
    meaning: str


def measures_at(replay: Replay, turn: int) -> list[Measure]:
    state, row = replay.states[turn], replay.batch.turns[turn]
    gotten = int(row["cards_gotten"])
    spent = int(row["half_clues_lost"]) / HALVES
    usable = max(int(row["usable_half_clues"]), 0) // HALVES
    to_get = state.max_score - state.variant.score_offset - gotten
    return [
        pace_of(state, shown=bool(row["pace_shown"])),
        Measure(
            "Efficiency",
            f"{gotten / spent:.2f}" if spent and usable else _NO_VALUE,
            f"cards gotten {gotten} / clues spent {spent:g}",
            "Cards played or usefully touched, for each clue given or lost.",
        ),
        Measure(
            "Needed",
            f"{to_get / usable:.2f}" if usable else _NO_VALUE,
            f"cards to get {to_get} / clues left {usable}",
            "The efficiency that the remaining clues need, to reach the maximum score.",
        ),
    ]


def pace_of(board: Board, *, shown: bool = True) -> Measure:
    """Pace rests on public facts alone, so any seat may be shown it."""
    return Measure(
        "Pace",
        f"{board.pace:+d}" if shown else _NO_VALUE,
        f"score {board.stack_score} + deck {board.deck_size} + players {board.num_players} "
        f"\N{MINUS SIGN} max {board.max_score}",
        "How many more discards leave the maximum score within reach.",
    )
