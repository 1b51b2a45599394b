"""The profile under which a game is read, if its team names none."""

from collections.abc import Collection
from dataclasses import replace

from hanabi_logs.conventions.learning.learned import Learned
from hanabi_logs.conventions.model.profile import Profile
from hanabi_logs.conventions.profiles import BGA, HGROUP, PIECE_NAMES, PROFILES, TABLE, guessed
from hanabi_logs.conventions.reader.game import Minds, Sights, moves_before_endgame, read_game

# A family fits if it leaves at most this share of the moves unexplained, plus a few.
_MOST_SURPRISES = 0.25
_SPARE_SURPRISES = 2


def with_habits(profile: Profile, learned: Learned | None) -> Profile:
    return profile if profile.is_agreed or not learned else replace(profile, habits=learned.habits)


def read_as_learned(learned: Learned, sights: Sights, named: Collection[str] = ()) -> Minds:
    """Under the family that the team's games show, or as `table` if that explains too little.

    A team whose corrections have `named` a convention plays it, whatever its moves show.
    """
    families = (learned.family, HGROUP, BGA) if learned.family != TABLE else (HGROUP, BGA)
    conventions = {*named} & {*PIECE_NAMES}
    for profile in map(guessed, families if conventions else ()):
        if all(name in profile for name in conventions) and (minds := read_game(profile, sights)):
            return minds
    most = int(_MOST_SURPRISES * moves_before_endgame(sights)) + _SPARE_SURPRISES
    minds = read_game(guessed(learned.family), sights, most) if learned.family != TABLE else None
    minds = minds or read_game(with_habits(PROFILES[TABLE], learned), sights)
    assert minds is not None
    return minds
