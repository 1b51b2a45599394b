"""Is the advice worth taking? Plain bots play on from both moves, with the true hands."""

from collections.abc import Iterator, Sequence
from copy import copy
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.evaluation.decks import YARDSTICK, Decks
from benchmarks.evaluation.rows import Row, mean_and_error
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.engine import State
from hanabi_logs.evaluation import CLEAR_LOSS, ENDGAME_DECK, Candidates
from hanabi_logs.rules import End, Game, Move

_LARGE_LOSS = 0.5
_SHUFFLES = 3


class Test(NamedTuple):
    deck: str
    is_early: bool
    promised: float
    gained: float


def figures(decks: Decks) -> Iterator[Row]:
    every: list[Test] = []
    for players in decks.table_sizes:
        tests = [test for game in decks.each(_tests, players) for test in game]
        yield from by_phase(tests, f"{players} players", decks.games)
        every += tests
    yield from by_phase(every, "all", decks.games * len(decks.table_sizes))
    for size, is_large in ((f"under {_LARGE_LOSS}", False), (f"{_LARGE_LOSS} or more", True)):
        some = [test for test in every if (test.promised >= _LARGE_LOSS) == is_large]
        promised = fmean(test.promised for test in some) if some else 0
        shares = [test.gained / promised for test in some]
        text = f"{mean_and_error(shares, _games(some))}, {len(some)} times" if some else "none"
        yield Row(f"Gain over promise, where it promised {size}", text, "0.7 to 1.3")


def by_phase(tests: Sequence[Test], table: str, games: int) -> Iterator[Row]:
    for phase, is_early in (("before the endgame", True), ("in the endgame", False)):
        some, text = [test for test in tests if test.is_early == is_early], "none"
        if some:
            gain = mean_and_error([test.gained for test in some], _games(some))
            promised = fmean(test.promised for test in some)
            text = f"{gain} of {promised:.2f} promised, {len(some) / games:.2f} times a game"
        yield Row(f"Gain per advice {phase}, {table}", text, "0.15, once a game" * is_early)


def _games(tests: Sequence[Test]) -> list[int]:
    numbers = {deck: number for number, deck in enumerate(dict.fromkeys(t.deck for t in tests))}
    return [numbers[test.deck] for test in tests]


def _tests(deal: Game) -> list[Test]:
    state, tests = State.deal(deal), []
    table = [ConventionalPlayer(YARDSTICK) for _ in state.players]
    while not state.is_over:
        player = table[state.to_move]
        move = player.move(state.seen_by(state.to_move), Random(0))
        assert player.mind is not None
        candidates = Candidates.of(player.profile, player.mind)
        if candidates and (loss := candidates.value(move).loss) >= CLEAR_LOSS:
            gain = _gain(state, table, candidates.best.move, move)
            tests.append(Test(deal.deal_id, state.deck_size > ENDGAME_DECK, loss, gain))
        state = state.apply(move)
    return tests


def _gain(state: State, table: list[ConventionalPlayer], advised: Move, made: Move) -> float:
    """One deck's luck is many times an advice's gain, so the undrawn cards are also shuffled."""
    rng, drawn = np.random.default_rng(state.turn), len(state.deck) - state.deck_size
    decks = [
        np.r_[state.deck[:drawn], rng.permutation(state.deck[drawn:])] for _ in range(_SHUFFLES)
    ]
    deals = [state, *(State(state.setup, state.positions, deck, deck) for deck in decks)]

    def mean_after(move: Move) -> float:
        return fmean(_play_on(deal.apply(move), [*map(copy, table)]) for deal in deals)

    return mean_after(advised) - mean_after(made)


def _play_on(state: State, table: list[ConventionalPlayer]) -> int:
    while not state.is_over:
        state = state.apply(table[state.to_move].move(state.seen_by(state.to_move), Random(0)))
    return _score(state)


def _score(state: State) -> int:
    return 0 if state.end is End.STRIKEOUT else state.stack_score
