"""Is the advice worth taking without conventions? Bots with habits play on from both moves."""

from collections.abc import Iterator
from random import Random

import numpy as np

from benchmarks.evaluation.advice import Test, by_phase
from benchmarks.evaluation.rows import Row
from hanabi_logs.bots.habitual import HabitualPlayer
from hanabi_logs.bots.habitual.memory import MEMORY, remember
from hanabi_logs.bots.habitual.scores import play_on
from hanabi_logs.bots.simulation import Run
from hanabi_logs.conventions import Mind, load_profile, mind_of
from hanabi_logs.conventions.model.habits import Habits
from hanabi_logs.conventions.profiles import TABLE
from hanabi_logs.engine import State
from hanabi_logs.engine.records import MOVE, POSITION
from hanabi_logs.evaluation import CLEAR_LOSS, ENDGAME_DECK, Candidates
from hanabi_logs.evaluation.habit_records import habit_records
from hanabi_logs.rules import End, Game, Move

_GAMES = {2: 50, 3: 30, 4: 20}  # by table size
_SHUFFLES = 100  # of the undrawn cards


def figures(seed: int) -> Iterator[Row]:
    for players, games in _GAMES.items():
        deals = map(Run.of(TABLE, players=players, seed=seed).deal, range(1, games + 1))
        tests = [test for deal in deals for test in _tests(deal)]
        yield from by_phase(tests, f"{players} players", games)


def _tests(deal: Game) -> Iterator[Test]:
    state, profile, rng = State.deal(deal), load_profile(TABLE), Random(deal.deal_id)
    minds: dict[int, Mind] = {}
    while not state.is_over:
        view = state.seen_by(state.to_move)
        move = HabitualPlayer().move(view, rng)
        minds[view.seat] = mind_of(profile, view, minds.get(view.seat))
        candidates = Candidates.of(profile, minds[view.seat])
        if candidates and (loss := candidates.value(move).loss) >= CLEAR_LOSS:
            gain = _mean_after(state, candidates.best.move) - _mean_after(state, move)
            yield Test(deal.deal_id, state.deck_size > ENDGAME_DECK, loss, gain)
        state = state.apply(move)


def _mean_after(state: State, move: Move) -> float:
    """A strike-out scores 0."""
    habits, rng = habit_records([Habits()] * state.num_players), np.random.default_rng(state.turn)
    after, drawn = state.apply(move), len(state.deck) - state.deck_size
    decks = np.tile(state.deck, (_SHUFFLES, 1))
    decks[:, drawn:] = rng.permuted(decks[:, drawn:], axis=1)
    positions, memories = np.zeros(_SHUFFLES, POSITION), np.zeros(_SHUFFLES, MEMORY)
    for position in after.positions[1:]:
        remember(position, habits, memories[0])
    positions[:], memories[:] = after.position, memories[0]
    play_on(state.book, decks, habits, rng, positions, memories, np.zeros(1, MOVE)[0])
    return float(np.mean(positions["cards_played"] * (positions["end"] != End.STRIKEOUT)))
