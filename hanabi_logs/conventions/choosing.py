"""Which profile explains a game best, if any does."""

from collections.abc import Sequence

from hanabi_logs.conventions.beliefs.convention import Profile
from hanabi_logs.conventions.beliefs.mind import Mind
from hanabi_logs.conventions.beliefs.promises import Sense
from hanabi_logs.conventions.beliefs.table import Table
from hanabi_logs.conventions.profiles import PROFILES
from hanabi_logs.engine import Replay
from hanabi_logs.rules import MoveKind

# Of profiles that explain a game equally well, the earlier is chosen.
_PREFERENCE = ("hgroup-1", "hgroup-2", "hgroup-3", "hgroup-4", "hgroup-5", "bga", "basics")
# A profile fits if no more than this share of the moves surprise it, give or take a few.
_MOST_SURPRISES = 0.2
_SPARE_SURPRISES = 2


def best_profile(replay: Replay) -> Profile | None:
    """One onlooker reads the game under each profile, which is far cheaper than every seat."""
    tables = [Table.of(state) for state in replay.states]
    moves = sum(not table.is_endgame for table in tables[:-1])
    fewest = int(_MOST_SURPRISES * moves) + _SPARE_SURPRISES
    best = None
    # The widest H-Group profile goes first: it most often sets a bar that stops the others early.
    for name in sorted(_PREFERENCE, key=lambda name: name != "hgroup-5"):
        wins_ties = best is None or _PREFERENCE.index(name) < _PREFERENCE.index(best)
        count = surprises(PROFILES[name], tables, limit=fewest - (not wins_ties))
        if count is not None:
            best, fewest = name, count
    return PROFILES[best] if best else None


def surprises(profile: Profile, tables: Sequence[Table], limit: int) -> int | None:
    """How many moves the profile does not explain; None once they are more than the limit."""
    mind, count = Mind(profile, tables[0]), 0
    for table in tables[1:]:
        if count > limit:
            break
        before, mind = mind, mind.after(table)
        count += _is_surprise(before, mind)
    return count if count <= limit else None


def _is_surprise(before: Mind, after: Mind) -> bool:
    event, table, meaning = after.table.event, before.table, after.meaning
    assert event is not None
    order = event.move.target
    if table.is_endgame:
        return False
    if meaning:
        if meaning.sense is Sense.UNKNOWN:
            return True
        if meaning.sense is Sense.CHOP_MOVE:
            return not any(table.is_among(moved, table.needed) for moved in meaning.moved)
        promise = meaning.promise
        return promise is not None and not table.is_among(promise.focus, promise.inferred)
    plays = before.plays(event.seat)
    if event.move.kind == MoveKind.PLAY:
        return order not in plays
    is_usual = order == before.chop(event.seat) or order in before.trash(event.seat)
    return not is_usual or (bool(plays) and table.tokens >= 1)
