"""Whether a bot's play depends on the names of the colours."""

import polars as pl

from hanabi_logs.bots import Bots, Run, Twins, play_twins
from hanabi_logs.engine import Replay

_SCHEMA = {
    "game": pl.Int64,
    "permutation": pl.String,
    "turns": pl.Int64,
    "first_difference": pl.Int64,
    "score": pl.Int64,
    "permuted_score": pl.Int64,
}


def symmetry(
    bots: Bots,
    *,
    players: int | None = None,
    games: int = 100,
    seed: int = 0,
    variant: str | None = None,
) -> pl.DataFrame:
    """One row per deal, played once as `simulate` would and once with its colours permuted.

    `first_difference` is the first turn on which the moves differ by more than the permutation;
    it is null throughout for bots that treat all colours alike.
    """
    run = Run.of(bots, players=players, seed=seed, variant=variant)
    rows = [(number, *_compared(play_twins(run, number))) for number in range(1, games + 1)]
    return pl.DataFrame(rows, _SCHEMA, orient="row")


def _compared(twins: Twins) -> tuple[str, int, int | None, int, int]:
    letters = twins.game.variant.suit_letters
    permuted_letters = "".join(letters[suit] for suit in twins.permutation.suits)
    return (
        f"{''.join(letters)} → {permuted_letters}",
        twins.game.turns,
        twins.first_difference,
        Replay(twins.game).outcome.score,
        Replay(twins.permuted).outcome.score,
    )
