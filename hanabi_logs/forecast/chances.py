"""The expected score and the chance of a perfect one, for one who sees every hand."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind
from hanabi_logs.engine import Board, State
from hanabi_logs.forecast.seating import Notes, Style, ceiling, notes_of, play_on
from hanabi_logs.forecast.worlds import Worlds, draw_worlds, weights_of
from hanabi_logs.rules import End, Game, Move, Rules

# Teams that score as strong people do. Where we read a false belief, people more often know better
# than misplay, so only one of the teams acts on it.
_PEOPLE = (
    Style(slips=0.0, eagerness=0.2, is_patient=True, is_careful=True),
    *(
        Style(slips=slips, eagerness=0.2, is_patient=True, is_careful=True, sees_through=True)
        for slips in (0.0, 0.05, 0.15)
    ),
)
# A move that was never made is taken at its word.
_LITERAL_PEOPLE = tuple(style._replace(sees_through=False) for style in _PEOPLE)

# Games played out at effort 1.
_GAMES_FOR_A_TURN = 48
_GAMES_FOR_ONE_ANSWER = 400

# The smoothing, as variances in points squared. Those of a chance are a third as large.
_QUIRKS = 0.1  # the model's own error, which differs from one turn to the next
_DRIFT = 0.005  # the true change on a quiet turn
_CHANCE_SCALE = 1 / 3
_QUIRKS_FADE_FROM = 10  # cards in the deck
_NEWS = 3  # standard deviations: a larger change is real, and is followed at once


class Forecast(NamedTuple):
    expected_score: float
    p_perfect: float


class Difficulty(NamedTuple):
    """How the model team does on one deck, and on any deck at the same table."""

    this_deal: Forecast
    any_deal: Forecast


def forecasts(
    states: Sequence[State], minds: Sequence[Sequence[Mind]], effort: int = 1
) -> Iterator[Forecast]:
    """One for each turn. It depends on that turn and the earlier ones alone."""
    loss, chance = _Smoother(), _Smoother()
    for state, seats in zip(states, minds, strict=True):
        perfect, most = state.variant.perfect_score, ceiling(state)
        if state.is_over:
            keeps = state.end in (End.NORMAL, End.UNFINISHED) or state.rules.keep_score_on_loss
            yield Forecast(float(state.stack_score * keeps), float(state.stack_score == perfect))
            continue
        worlds = _worlds(state, _GAMES_FOR_A_TURN * effort)
        scores = play_on(state, notes_of(seats), _PEOPLE, worlds).scores
        quirks = _QUIRKS * min(1, (state.deck_size + 1) / _QUIRKS_FADE_FROM)
        # A fall in the ceiling is certain, so only what is lost below it is smoothed.
        expected = most - loss.update(most - scores, quirks, _DRIFT)
        p_perfect = chance.update(scores == perfect, quirks * _CHANCE_SCALE, _DRIFT * _CHANCE_SCALE)
        # Every game that is not perfect loses a point at least.
        p_perfect = max(p_perfect, 1 - (perfect - expected)) if most == perfect else 0.0
        yield Forecast(round(expected, 3), round(p_perfect, 3))


def forecast_of_move(state: State, move: Move, notes: Notes, effort: int = 1) -> Forecast:
    """Before the card that the move draws is seen. `notes` are the beliefs that a clue leaves."""
    worlds = _worlds(state, _GAMES_FOR_ONE_ANSWER * effort)
    return _mean(state, play_on(state, notes, _LITERAL_PEOPLE, worlds, move).scores)


def difficulty(deal: State) -> Difficulty:
    """`deal` is turn 0 of a game whose every card is known."""
    decks = np.tile(deal.deck, (_GAMES_FOR_ONE_ANSWER, 1))
    scores = play_on(deal, {}, _PEOPLE, Worlds.of(deal, decks, np.random.default_rng(0))).scores
    return Difficulty(_mean(deal, scores), _any_deal(deal.rules, deal.num_players))


@lru_cache(maxsize=64)
def _any_deal(rules: Rules, num_players: int) -> Forecast:
    players = tuple(map(str, range(num_players)))
    deal = State.deal(Game(players=players, rules=rules, deck=rules.parsed_variant.deck))
    rng = np.random.default_rng(0)
    decks = rng.permuted(np.tile(deal.deck, (2 * _GAMES_FOR_ONE_ANSWER, 1)), axis=1)
    return _mean(deal, play_on(deal, {}, _PEOPLE, Worlds.of(deal, decks, rng)).scores)


def _worlds(state: State, count: int) -> Worlds:
    """A held card that the log never shows may be anything that its clues allow."""
    unknown = (order for hand in state.hands for order in hand if state.cards[order] is None)
    held = {order: weights_of(state.clue_sets[order]) for order in unknown}
    return draw_worlds(state, state.deck, held, count, np.random.default_rng(state.turn))


def _mean(board: Board, scores: NDArray[np.int64]) -> Forecast:
    return Forecast(float(scores.mean()), float(np.mean(scores == board.variant.perfect_score)))


class _Smoother:
    """A Kalman filter over the means of samples, which lets go of the past after a real change."""

    def __init__(self) -> None:
        self.mean: float | None = None
        self.variance = 0.0

    def update(self, sample: NDArray[np.int64 | np.bool_], quirks: float, drift: float) -> float:
        seen, noise = float(sample.mean()), float(sample.var()) / len(sample) + quirks
        if self.mean is None:
            self.mean, self.variance = seen, noise
            return seen
        self.variance += drift
        self.variance += max(0, (seen - self.mean) ** 2 - _NEWS**2 * (self.variance + noise))
        gain = self.variance / (self.variance + noise)
        self.mean += gain * (seen - self.mean)
        self.variance *= 1 - gain
        return self.mean
