"""The findings that need no search and no conventions, for many games at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Batch
from hanabi_logs.review.judge.rulings import Kind
from hanabi_logs.rules import MoveKind, Verdict


class Fact(NamedTuple):
    """The fields of a `TURN` row that tell what went wrong."""

    game: int
    turn: int
    seat: int
    identity: int
    misplayed: bool
    known_playable: bool
    known_unplayable: bool
    max_score_lost: int

    @property
    def kind(self) -> Kind:
        if self.misplayed:
            return Kind.PLAYED_KNOWN_UNPLAYABLE if self.known_unplayable else Kind.STRIKE
        return Kind.DISCARDED_KNOWN_PLAYABLE if self.known_playable else Kind.LAST_COPY_LOST

    @property
    def was_known(self) -> bool:
        return self.known_unplayable if self.misplayed else self.known_playable

    @property
    def verdict(self) -> Verdict:
        """Teams do both on purpose, as signals, so only one that loses a card is beyond doubt."""
        return Verdict.MISTAKE if self.was_known and self.max_score_lost else Verdict.UNCLASSIFIED


def facts_in(batch: Batch) -> Iterator[Fact]:
    """Strikes, last copies lost, and discards of a card known to be playable."""
    turns = batch.turns
    thrown_away = (turns["kind"] == MoveKind.DISCARD) & turns["known_playable"]
    rows = turns[np.flatnonzero(turns["misplayed"] | thrown_away | (turns["max_score_lost"] > 0))]
    return map(Fact._make, zip(*(rows[field].tolist() for field in Fact._fields), strict=True))
