"""What one game shows of how its team plays."""

from collections import Counter
from collections.abc import Mapping

import msgspec

from hanabi_logs.conventions.learning.counting import counts_of
from hanabi_logs.conventions.learning.moments import moments_of, steps_of
from hanabi_logs.conventions.learning.signs import FamilySign, signs_of
from hanabi_logs.conventions.profiles import BGA, HGROUP, guessed
from hanabi_logs.conventions.reader.game import moves_before_endgame, sights_of, surprises_in
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Game

# What each sign adds to the log odds, by logistic regression; docs/figures.md names the games.
# Those for empty clues, and for the card that a receiver played, are estimates.
_FOR_CONVENTIONS = {
    FamilySign.BLIND_PLAY_ASKED: 1.9,
    FamilySign.PLAY_FROM_SEVERAL: 0.9,
    FamilySign.FOCUS_NEEDS_BLIND_PLAY: 0.9,
    FamilySign.FOCUS_PLAYS_LATER: 0.8,
    FamilySign.TWO_SAVED: 0.7,
    FamilySign.CHOP_DISCARD: 0.2,
    FamilySign.MARKED_DISCARD: -0.1,
    FamilySign.MISPLAY: -0.2,
    FamilySign.SECOND_CLUE: -0.3,
    FamilySign.OTHER_DISCARD: -0.5,
    FamilySign.BAD_TOUCH: -0.9,
}
_FOR_HGROUP = {
    FamilySign.CHOP_FOCUS: 1.4,
    FamilySign.CHOP_PLAYED: 1.0,
    FamilySign.BLIND_PLAY_ASKED: 0.7,
    FamilySign.FOCUS_NEEDS_BLIND_PLAY: 0.7,
    FamilySign.TWO_SAVED: 0.5,
    FamilySign.PLAY_FROM_SEVERAL: 0.3,
    FamilySign.FOCUS_PLAYS_LATER: 0.1,
    FamilySign.FOCUS_PLAYS: -0.2,
    FamilySign.SECOND_CLUE: -0.3,
    FamilySign.LEFTMOST_PLAYED: -1.0,
    FamilySign.EMPTY_CLUES_ALLOWED: -1.0,
    FamilySign.LEFTMOST_FOCUS: -1.5,
    FamilySign.EMPTY_CLUE: -3.0,
}
# Where the signs give lower log odds than this, the game is also read under H-Group and `bga`.
_CLEAR_ODDS = 3.0
_USUAL_SURPRISES = 0.1  # the share of a team's moves that its own conventions leave unexplained
_FOR_CONVENTIONS_PER_MOVE = 0.4  # for each move explained beyond that
_FOR_HGROUP_PER_MOVE = 0.7  # for each move more that H-Group explains than `bga`
_BGA_SUITS = ("Red", "Yellow", "Green", "Blue", "White")


class GameEvidence(msgspec.Struct, frozen=True):
    """Libraries store it, and add it up over a team's games."""

    for_conventions: float  # log odds, against habits alone
    for_hgroup: float  # log odds, against the other families
    blind_plays: int  # that a clue asked for, and that came
    is_from_bga: bool = msgspec.field(name="allows_empty_clues")  # the name that libraries store
    counts: tuple[dict[str, int], ...]  # by seat: how often each habit was shown


def evidence_in(replay: Replay) -> GameEvidence:
    steps = steps_of(replay)
    signs, moments = Counter(signs_of(steps)), moments_of(steps)

    def weighed(weights: Mapping[FamilySign, float]) -> float:
        return sum(weight * signs[sign] for sign, weight in weights.items())

    for_conventions, for_hgroup = weighed(_FOR_CONVENTIONS), weighed(_FOR_HGROUP)
    if for_conventions > -_CLEAR_ODDS and min(for_conventions, abs(for_hgroup)) < _CLEAR_ODDS:
        sights = sights_of(replay)
        hgroup, bga = (surprises_in(guessed(family), sights) for family in (HGROUP, BGA))
        usual = _USUAL_SURPRISES * moves_before_endgame(sights)
        for_conventions += _FOR_CONVENTIONS_PER_MOVE * max(0, usual - min(hgroup, bga))
        for_hgroup += _FOR_HGROUP_PER_MOVE * max(0, bga - hgroup)
    counts = (dict(counts_of(moments, seat)) for seat in range(len(replay.game.players)))
    return GameEvidence(
        for_conventions=round(for_conventions, 1),
        for_hgroup=round(for_hgroup, 1),
        blind_plays=signs[FamilySign.BLIND_PLAY_ASKED],
        is_from_bga=_is_from_bga(replay.game),
        counts=tuple(counts),
    )


def _is_from_bga(game: Game) -> bool:
    """Board Game Arena allows empty clues, and has a white suit where hanab.live has purple."""
    return game.rules.empty_clues and game.suit_names[: len(_BGA_SUITS)] == _BGA_SUITS
