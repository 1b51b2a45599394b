"""Which family of conventions a team plays, if it does not say."""

from dataclasses import replace

from hanabi_logs.conventions.profiles import HIGHEST_LEVEL, PROFILES
from hanabi_logs.conventions.reader.game import Minds, Sights, read_game

# Of families that explain a game equally well, the earlier is chosen. One game rarely shows a
# team's level, so H-Group is tried with them all.
FAMILIES = tuple(
    replace(PROFILES[name], is_guess=True) for name in (f"hgroup-{HIGHEST_LEVEL}", "bga", "basics")
)
# A family fits if it leaves at most this share of the moves unexplained, plus a few.
_MOST_SURPRISES = 0.25
_SPARE_SURPRISES = 2
# One slip can cause several surprises, so a later family must win by this share of the moves.
_CLEAR_LEAD = 0.08
# With no more than this share, the other families are not worth the time.
_FEW_SURPRISES = 0.1


def read_as_best_fits(sights: Sights) -> Minds | None:
    """The game under the family that explains it best; None if none explains it."""
    moves = sum(not seen[0].is_endgame for seen in sights[:-1])
    most, best = int(_MOST_SURPRISES * moves) + _SPARE_SURPRISES, None
    for profile in FAMILIES:
        if minds := read_game(profile, sights, most):
            best, most = minds, minds.surprises - 1 - round(_CLEAR_LEAD * moves)
            if most < 0 or minds.surprises <= _FEW_SURPRISES * moves:
                break
    return best
