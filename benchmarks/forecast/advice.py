"""Is the advice worth taking? Convention bots, who are not the model, play on from both moves."""

from collections.abc import Callable, Iterator
from copy import copy
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.forecast.rows import Row, mean_and_error
from hanabi_logs.bots.coach import CoachedPlayer
from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.bots.simulation import Run
from hanabi_logs.engine import SeatView, State
from hanabi_logs.forecast.coach import Advice, is_endgame, value_move
from hanabi_logs.rules import End

HELD_OUT_SEED = 2027  # the coach was tuned on seed 77
_BOT = "hgroup-5"
_TARGET = "at least 0.25, and half of what was promised"
_BOLD_PROMISE = 0.8

Table = list[ConventionalPlayer]


class Test(NamedTuple):
    game: int
    promised: float
    gained: int


class Played(NamedTuple):
    """One deck as the bots played it, and each advice with the table as it then sat."""

    score: int
    advised: list[tuple[State, Table, Advice]]


def endgame_figures(games: int, seed: int) -> Iterator[Row]:
    tests: list[Test] = []
    leads, scores = [], []
    for number, played in _games(games, seed, is_endgame):
        tests += _tests(number, played)
        scores.append(played.score)
        leads.append(_coached_score(played) - played.score)
    yield Row("Gain per advice in the endgame", _gain_text(tests), _TARGET)
    yield Row("Gain per advice before it", "no advice is given there", _TARGET)
    lead = f"{mean_and_error(leads, digits=3)}, from {fmean(scores):.2f}"
    yield Row(f"`coach` over `{_BOT}`, on the same {games} decks", lead, "at least +0.15")


def early_figures(games: int, seed: int) -> Iterator[Row]:
    """What the coach would advise before the endgame, if it were let."""
    played = _games(games, seed, lambda view: not is_endgame(view))
    tests = [test for number, game in played for test in _tests(number, game)]
    yield Row(f"Advice withheld before the endgame, on {games} decks", _gain_text(tests), _TARGET)
    bold = [test for test in tests if test.promised >= _BOLD_PROMISE]
    yield Row(f"The same, where it promised {_BOLD_PROMISE} or more", _gain_text(bold), _TARGET)


def _games(
    games: int, seed: int, is_coached: Callable[[SeatView], bool]
) -> Iterator[tuple[int, Played]]:
    run = Run.of(_BOT, seed=seed)
    for number in range(1, games + 1):
        state, advised = State.deal(run.deal(number)), []
        table = [ConventionalPlayer(_BOT) for _ in state.players]
        while not state.is_over:
            player, view = table[state.to_move], state.seen_by(state.to_move)
            move = player.move(view, Random(0))
            assert player.mind is not None
            valuation = value_move(player.profile, player.mind, move) if is_coached(view) else None
            if valuation and valuation.advice:
                advised.append((state, [*map(copy, table)], valuation.advice))
            state = state.apply(move)
        yield number, Played(_score(state), advised)


def _tests(number: int, played: Played) -> Iterator[Test]:
    for state, table, advice in played.advised:
        score = _play_on(state.apply(advice.move), [*map(copy, table)])
        yield Test(number, advice.gain, score - played.score)


def _coached_score(played: Played) -> int:
    """`coach` plays the same game up to the first advice, so only the rest is played again."""
    if not played.advised:
        return played.score
    state, table, advice = played.advised[0]
    coached: Table = [CoachedPlayer() for _ in table]
    for player, plain in zip(coached, table, strict=True):
        player.mind = plain.mind
    return _play_on(state.apply(advice.move), coached)


def _play_on(state: State, table: Table) -> int:
    while not state.is_over:
        state = state.apply(table[state.to_move].move(state.seen_by(state.to_move), Random(0)))
    return _score(state)


def _score(state: State) -> int:
    return 0 if state.end is End.STRIKEOUT else state.stack_score


def _gain_text(tests: list[Test]) -> str:
    if not tests:
        return "none"
    games, promised, gained = zip(*tests, strict=True)
    return f"{mean_and_error(gained, games)} of {fmean(promised):.2f} promised, {len(tests)} times"
