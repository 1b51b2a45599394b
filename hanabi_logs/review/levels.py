"""Which conventions a team's games show it to play."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hanabi_logs.conventions import Correction
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.conventions.profiles import AUTO, NONE
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.review.judge.rulings import Response

# A lucky blind play can look like an answer to any convention, so one move shows nothing.
_FEWEST_MOVES = 2
_GAMES_PER_MOVE = 4
_HGROUP = "hgroup"


class Shown(NamedTuple):
    """What one game shows."""

    family: str  # hgroup, bga, basics or none
    pieces: tuple[str, ...]  # one for each move whose meaning a teammate bore out


class Suggestion(NamedTuple):
    profile: str
    games: int  # that were read as its family
    moves: Counter[str]  # in those games, by piece


def shown_by(replay: Replay, corrections: Sequence[Correction] = ()) -> Shown:
    """Read with every level allowed, whatever the team has named."""
    hearing = hear(replay, AUTO, corrections)
    answered = hearing.case.answers if hearing.case else {}
    understood = {clue.turn for clue in hearing.clues if clue.response is Response.UNDERSTOOD}
    pieces = tuple(
        meant.convention
        for turn, reading in enumerate(hearing.readings)
        if (meant := reading.interpretation)
        and (turn in answered or (meant.moved and turn in understood))
    )
    return Shown(hearing.conventions, pieces)


def suggestion_from(games: Sequence[Shown]) -> Suggestion | None:
    """The commonest family and, for H-Group, the highest level that enough moves need.

    None if no game could be read.
    """
    families = Counter(game.family for game in games if game.family != NONE)
    if not families:
        return None
    ((family, count),) = families.most_common(1)
    moves = Counter(piece for game in games if game.family == family for piece in game.pieces)
    if family != _HGROUP:
        return Suggestion(family, count, moves)
    levels = sorted((PIECES[piece].level or 1 for piece in moves.elements()), reverse=True)
    enough = max(_FEWEST_MOVES, count // _GAMES_PER_MOVE)
    level = levels[enough - 1] if len(levels) >= enough else 1
    return Suggestion(f"{_HGROUP}-{level}", count, moves)
