"""The games behind a cross-play matrix."""

from dataclasses import replace
from itertools import combinations_with_replacement, product

from hanabi_logs.bots.simulation import Bots, Run, listed


def pairings(
    bots: Bots, *, players: int, seed: int, variant: str | None = None, slips: float = 0.0
) -> list[Run]:
    """A run for each bot in one seat with each bot in all the others. The one seat goes round."""
    entrants = list(dict.fromkeys(listed(bots)))
    # With two seats, a pair is the same table either way round.
    pairs = (
        combinations_with_replacement(entrants, 2) if players == 2 else product(entrants, repeat=2)
    )
    teams = ([guest, *[host] * (players - 1)] for guest, host in pairs)
    runs = (
        Run.of(team, players=players, seed=seed, variant=variant, slips=slips) for team in teams
    )
    return [replace(run, rotate=True) for run in runs]
