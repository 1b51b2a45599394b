"""Games of the model team, which are a thousand times cheaper than those of the real bots.

The network first learns from them what cards, tokens and turns are worth.
"""

from functools import reduce
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hanabi_logs.conventions.model.cards import stack_order_of
from hanabi_logs.engine.bits import is_within
from hanabi_logs.engine.book import book_for
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import NONE, POSITION, Position, Records
from hanabi_logs.engine.step import deal, make_move
from hanabi_logs.evaluation.notes import FINESSED, FIRST_DUE, GOTTEN, MOVED, PLANNED, Notes
from hanabi_logs.rules import Rules, parse_variant
from training.compiling import kernel
from training.games import LINE, STEP, Part
from training.model_team.policy import choose_move
from training.model_team.team import TEAM, Team, best_play
from training.teams import PLAYERS, SLIPS, VARIANTS

_STYLE = {"eagerness": 0.3, "whims": 0.1, "guesses": 0.3}  # those of plain convention players
_MOST_TURNS = 120
_TYPICAL_TURNS = 72


def dealt_lines(games: int, rng: np.random.Generator) -> tuple[Records, NDArray[np.str_]]:
    """Shuffled decks at random tables, and the name of each one's variant."""
    lines = np.zeros(games, LINE)
    sizes, variants = _picks(rng, PLAYERS, games), _picks(rng, VARIANTS, games)
    for size, name in sorted(set(zip(sizes.tolist(), variants.tolist(), strict=True))):
        (rows,) = np.nonzero((sizes == size) & (variants == name))
        rules = Rules(variant=name)
        decks = np.tile(np.frombuffer(rules.parsed_variant.deck, np.int8), (len(rows), 1))
        lines["book"][rows] = book_for(rules, size)
        lines["deck"][rows, : decks.shape[1]] = rng.permuted(decks, axis=1)
    return lines, variants


def quick_part(games: int, rng: np.random.Generator) -> Part:
    (lines, variants), teams = dealt_lines(games, rng), np.zeros(games, TEAM)
    for name in VARIANTS:
        rows, variant = variants == name, parse_variant(name)
        for identity, following in stack_order_of(variant).next_up.items():
            teams["next_up"][rows, identity] = following
        touches = (*variant.color_touch.values(), *variant.rank_touch.values())
        teams["untouchable"][rows] = variant.all_identities & ~reduce(or_, touches)
        teams["beliefs"][rows] = variant.all_identities
    teams["cards"], teams["slips"] = lines["deck"], _picks(rng, SLIPS, games)
    for trait, chance in _STYLE.items():
        teams[trait] = chance
    steps = np.zeros(games * _TYPICAL_TURNS + _MOST_TURNS, STEP)
    count = _play(lines, teams, rng.random(len(steps)), np.zeros(games, POSITION), steps)
    return Part(lines, steps[:count])


def _picks(rng: np.random.Generator, weights: dict[Any, int], count: int) -> NDArray[Any]:
    shares = np.array([*weights.values()])
    return rng.choice([*weights], count, p=shares / shares.sum())


@kernel
def _play(
    lines: Records, teams: Records, luck: NDArray[np.float64], positions: Records, steps: Records
) -> int:
    """Play as many of the games as `steps` has room for. Returns how many steps were filled."""
    count = 0
    for game in range(len(lines)):
        if count + _MOST_TURNS > len(steps):
            break
        book, deck = lines[game].book, lines[game].deck.copy()
        team, position = teams[game], positions[game]
        deal(book, position)
        while not is_over(book, position, deck) and position.turn < _MOST_TURNS:
            step = steps[count]
            step.line, step.position = game, position
            choose_move(book, position, team, luck[count], step.move)
            _write_notes(book.num_players, position, team, step.notes)
            make_move(book, position, deck, step.move)
            for order in range(position.next_order):
                step.notes.marks[order] &= ~(FINESSED * position.touched[order])
            count += 1
    return count


@kernel
def _write_notes(num_players: int, position: Position, team: Team, notes: Notes) -> None:
    notes.has_good_touch = notes.has_finesses = True
    notes.slips = team.slips
    notes.beliefs[:] = ~0
    for seat in range(num_players):
        for place in range(position.hand_sizes[seat]):
            order = position.hands[seat, place]
            notes.beliefs[order] = team.beliefs[order]
            notes.marks[order] = (
                GOTTEN * team.gotten[order]
                | MOVED * team.moved[order]
                | FINESSED * (team.gotten[order] and not position.touched[order])
                | PLANNED * is_within(team.beliefs[order], position.playable)
            )
        due = best_play(position, team, seat)
        if due != NONE:
            notes.marks[due] |= FIRST_DUE
