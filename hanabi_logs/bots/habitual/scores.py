"""What a team of habitual players scores."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.bots.habitual.memory import MEMORY, remember
from hanabi_logs.bots.habitual.policy import choose_move
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.engine.book import book_for
from hanabi_logs.engine.compiling import kernel
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import MOVE, POSITION, Book, MoveRecord, Records
from hanabi_logs.engine.step import deal, make_move
from hanabi_logs.evaluation.habit_records import habit_records
from hanabi_logs.rules import Rules


def scores_with(habits: Sequence[Habits], rules: Rules, games: int, seed: int) -> NDArray[np.int64]:
    """The points on the stacks at the end of each game. A seed deals the same decks to any team."""
    variant, rng = rules.parsed_variant, np.random.default_rng(seed)
    decks = rng.permuted(np.tile(np.frombuffer(variant.deck, np.int8), (games, 1)), axis=1)
    positions, memories = np.zeros(games, POSITION), np.zeros(games, MEMORY)
    book, move = book_for(rules, len(habits)), np.zeros(1, MOVE)[0]
    deal(book, positions[0])
    positions[:] = positions[0]
    play_on(book, decks, habit_records(habits), rng, positions, memories, move)
    scores: NDArray[np.int64] = positions["cards_played"] + variant.score_offset
    return scores


@kernel
def play_on(
    book: Book,
    decks: NDArray[np.int8],
    habits: Records,
    rng: np.random.Generator,
    positions: Records,
    memories: Records,
    move: MoveRecord,
) -> None:
    """Play each game from its position to the end. `move` is room to work in."""
    for game in range(len(decks)):
        position, deck, memory = positions[game], decks[game], memories[game]
        while not is_over(book, position, deck) and position.hand_sizes[position.seat]:
            choose_move(book, position, deck, habits, memory, rng, move)
            make_move(book, position, deck, move)
            remember(position, habits, memory)
