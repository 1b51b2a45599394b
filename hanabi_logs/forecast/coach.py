"""The endgame coach: values a move against the others, from its mover's seat alone."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions import Mind, Profile
from hanabi_logs.engine import SeatView, State
from hanabi_logs.engine.records import NONE
from hanabi_logs.forecast.options import Option, as_a_signal, option_of, options_of, own_hand
from hanabi_logs.forecast.seating import Endings, Style, ceiling, play_on
from hanabi_logs.forecast.worlds import Worlds, draw_worlds
from hanabi_logs.hindsight.worlds import sample_worlds
from hanabi_logs.rules import Move

ENDGAME_DECK = 8  # with more cards than this to draw, the model's advice gains nothing
CLEAR_GAIN = 0.3  # points on average
_SHARE_KEPT = 0.85  # of the model teams' gain: real players do not follow a plan as closely
_CLEAR_GAIN_OF_A_GUESS = 0.5  # teammates may read a meaning into it, until the last round

# A move is better only if it is so for both teams. One plays as plain convention players do. The
# other plans its last draws, and is not fooled where we have misread a belief.
_TEAMS = (
    Style(slips=0.01, eagerness=0.3, whims=0.1, guesses=0.3),
    Style(eagerness=0.2, whims=0.04, is_patient=True, sees_through=True),
)

# Worlds for each team at effort 1. All moves get a glance, and the best few a closer look in new
# worlds, so that a move which was lucky in the glance does not keep its lead.
_GLANCE = 32
_CLOSER_LOOK = 160
_SHORTLIST = 3
_TIE = 0.05  # points
_LIKELY = 0.6


class Advice(NamedTuple):
    """A clearly better move. The figures are those of the team that gains less by it."""

    option: Option
    gain: float
    score: int  # the one whose chance it raises most
    chance: float  # of that score or more
    chance_as_made: float
    last_drawer: int | None  # who then draws the deck's last card, if that is what changes

    @property
    def move(self) -> Move:
        return self.option.move


class Valuation(NamedTuple):
    expected_score: float  # after the move made, from its mover's seat
    advice: Advice | None = None
    rests_on_signal: bool = False  # it is as good as any other only if it was a signal


def is_endgame(view: SeatView) -> bool:
    return view.deck_size <= ENDGAME_DECK


def value_move(profile: Profile, mind: Mind, made: Move, effort: int = 1) -> Valuation | None:
    """`mind` is the mover's, before the move. None if the log hides a card that they saw."""
    sight = mind.sight
    if any(
        sight.cards[order] is None for order, seat in sight.holders.items() if seat != mind.seat
    ):
        return None
    trial = _Trial(mind, made, _GLANCE * effort)
    as_read = option_of(profile, mind, made)
    expected = trial.means(as_read)
    if expected.max() > ceiling(sight.view) - CLEAR_GAIN / 2:
        return Valuation(float(expected.mean()))
    options = [option for option in options_of(profile, mind, trial.worlds) if option.move != made]
    leads = {option.move: trial.lead(option, as_read) for option in options}
    options.sort(key=lambda option: -leads[option.move] - _clarity(option))
    shortlist = [option for option in options[:_SHORTLIST] if leads[option.move] > CLEAR_GAIN / 2]
    if not shortlist:
        return Valuation(float(expected.mean()))
    trial = _Trial(mind, made, _CLOSER_LOOK * effort)
    advice = trial.advice(shortlist, as_read)
    if advice and (signal := as_a_signal(mind, as_read)):
        advice = trial.advice(shortlist, signal) if trial.lead(signal, as_read) > 0 else advice
        return Valuation(float(trial.means(as_read).mean()), advice, rests_on_signal=not advice)
    return Valuation(float(trial.means(as_read).mean()), advice)


def score_in_the_deal(state: State, advice: Advice) -> float:
    """The model teams' mean score after the advice, with the cards as they really lay."""
    decks = np.tile(state.deck, (_GLANCE * len(_TEAMS), 1))
    worlds = Worlds.of(state, decks, np.random.default_rng(state.turn))
    return float(play_on(state, advice.option.notes, _TEAMS, worlds, advice.move).scores.mean())


class _Trial:
    """Moves played out by each team, over the same worlds that the mover thinks possible."""

    def __init__(self, mind: Mind, made: Move, count: int) -> None:
        self.view = view = mind.sight.view
        (any_world,) = sample_worlds(view, 1, seed=view.turn)
        rng = np.random.default_rng([view.turn, count])
        hand = own_hand(mind, made)
        self.worlds = draw_worlds(view, any_world.deck, hand, count * len(_TEAMS), rng)
        self._endings: dict[int, tuple[Option, list[Endings]]] = {}

    def endings(self, option: Option) -> list[Endings]:
        """By team."""
        if id(option) not in self._endings:
            both = play_on(self.view, option.notes, _TEAMS, self.worlds, option.move)
            teams = [Endings(*(a[n :: len(_TEAMS)] for a in both)) for n in range(len(_TEAMS))]
            self._endings[id(option)] = option, teams
        return self._endings[id(option)][1]

    def means(self, option: Option) -> NDArray[np.float64]:
        return np.array([team.scores.mean() for team in self.endings(option)])

    def lead(self, option: Option, other: Option) -> float:
        return float(min(self.means(option) - self.means(other)))

    def advice(self, options: list[Option], made: Option) -> Advice | None:
        clear = [option for option in options if self.lead(option, made) >= self._margin(option)]
        if not clear:
            return None
        best = max(clear, key=lambda option: self.lead(option, made) + _clarity(option))
        team = int(np.argmin(self.means(best) - self.means(made)))
        instead, as_made = self.endings(best)[team], self.endings(made)[team]

        def chances(score: int) -> tuple[float, float]:
            return float(np.mean(instead.scores >= score)), float(np.mean(as_made.scores >= score))

        reached = np.unique(instead.scores)[::-1].tolist()
        score = max(reached, key=lambda score: np.subtract(*chances(score)))
        drawer = _last_drawer(instead)
        drawer = None if drawer == _last_drawer(as_made) else drawer
        gain = round(_SHARE_KEPT * self.lead(best, made), 2)
        return Advice(best, gain, score, *chances(score), drawer)

    def _margin(self, option: Option) -> float:
        return _CLEAR_GAIN_OF_A_GUESS if option.is_guess and self.view.deck_size else CLEAR_GAIN


def _clarity(option: Option) -> float:
    """Of clues that are worth about the same, one with a plain purpose is the better advice."""
    clue = option.clue
    return _TIE * (bool(clue.plays) - bool(clue.bad_touches)) if clue else 0


def _last_drawer(endings: Endings) -> int | None:
    """The seat that most likely draws the deck's last card, if one clearly does."""
    seats, times = np.unique(endings.last_drawers, return_counts=True)
    seat = int(seats[times.argmax()])
    return seat if seat != NONE and times.max() >= _LIKELY * times.sum() else None
