"""What one game shows of how its team plays."""

from collections import Counter
from collections.abc import Mapping

import msgspec

from hanabi_logs.conventions.learning.counting import counts_of
from hanabi_logs.conventions.learning.moments import moments_of, steps_of
from hanabi_logs.conventions.learning.signs import Sign, signs_of
from hanabi_logs.engine import Replay

# What each sign adds to the log odds, by logistic regression; docs/figures.md names the games.
_FOR_CONVENTIONS = {
    Sign.BLIND_PLAY_ASKED: 1.9,
    Sign.PLAY_FROM_SEVERAL: 0.9,
    Sign.FOCUS_NEEDS_BLIND_PLAY: 0.9,
    Sign.FOCUS_PLAYS_LATER: 0.8,
    Sign.TWO_SAVED: 0.7,
    Sign.CHOP_DISCARD: 0.2,
    Sign.MARKED_DISCARD: -0.1,
    Sign.MISPLAY: -0.2,
    Sign.SECOND_CLUE: -0.3,
    Sign.OTHER_DISCARD: -0.5,
    Sign.BAD_TOUCH: -0.9,
}
_FOR_HGROUP = {
    Sign.CHOP_FOCUS: 1.4,
    Sign.BLIND_PLAY_ASKED: 0.7,
    Sign.FOCUS_NEEDS_BLIND_PLAY: 0.7,
    Sign.TWO_SAVED: 0.5,
    Sign.PLAY_FROM_SEVERAL: 0.3,
    Sign.FOCUS_PLAYS_LATER: 0.1,
    Sign.FOCUS_PLAYS: -0.2,
    Sign.SECOND_CLUE: -0.3,
    Sign.LEFTMOST_FOCUS: -1.5,
}


class Evidence(msgspec.Struct, frozen=True):
    """Libraries store it, and add it up over a team's games."""

    for_conventions: float  # log odds, against habits alone
    for_hgroup: float  # log odds, against the other families
    blind_plays: int  # that a clue asked for, and that came
    allows_empty_clues: bool  # as Board Game Arena does, and H-Group does not
    counts: tuple[dict[str, int], ...]  # by seat: how often each habit was shown


def evidence_in(replay: Replay) -> Evidence:
    steps = steps_of(replay)
    signs, moments = Counter(signs_of(steps)), moments_of(steps)

    def weighed(weights: Mapping[Sign, float]) -> float:
        return round(sum(weight * signs[sign] for sign, weight in weights.items()), 1)

    counts = (dict(counts_of(moments, seat)) for seat in range(len(replay.game.players)))
    return Evidence(
        for_conventions=weighed(_FOR_CONVENTIONS),
        for_hgroup=weighed(_FOR_HGROUP),
        blind_plays=signs[Sign.BLIND_PLAY_ASKED],
        allows_empty_clues=replay.game.rules.empty_clues,
        counts=tuple(counts),
    )
