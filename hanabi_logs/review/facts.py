"""The findings that need no search and no conventions, for many games at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hanabi_logs.engine import Batch
from hanabi_logs.review.model import Finding
from hanabi_logs.rules import Game, MoveKind, Verdict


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
    def kind(self) -> str:
        if self.misplayed:
            return "played_known_unplayable" if self.known_unplayable else "strike"
        return "discarded_known_playable" if self.known_playable else "last_copy_lost"


def facts_in(batch: Batch) -> Iterator[Fact]:
    """Strikes, last copies lost, and discards of a card known to be playable."""
    turns = batch.turns
    thrown_away = (turns["kind"] == MoveKind.DISCARD) & turns["known_playable"]
    rows = turns[np.flatnonzero(turns["misplayed"] | thrown_away | (turns["max_score_lost"] > 0))]
    return map(Fact._make, zip(*(rows[field].tolist() for field in Fact._fields), strict=True))


def quick_findings(batch: Batch) -> Iterator[tuple[int, Finding]]:
    """Each fact as a finding, with its game's index. Its points are the fall in maximum score."""
    for fact in facts_in(batch):
        yield fact.game, _finding(batch.games[fact.game], fact)


def _finding(game: Game, fact: Fact) -> Finding:
    card = game.variant.card_name(fact.identity)
    text = f"Turn {fact.turn}: {game.players[fact.seat]} "
    text += f"misplayed the {card}" if fact.misplayed else f"discarded the {card}"
    known = fact.known_unplayable if fact.misplayed else fact.known_playable
    if known:
        outcome = "could not play" if fact.misplayed else "would play"
        text += f", though clues and counting showed that it {outcome}"
    text += "."
    if fact.max_score_lost:
        text += f" The maximum score fell by {fact.max_score_lost}."
    # Teams do both on purpose, as signals, so only one that loses a card is beyond doubt.
    verdict = Verdict.MISTAKE if known and fact.max_score_lost else Verdict.UNCLASSIFIED
    return Finding(fact.turn, fact.seat, fact.kind, verdict, fact.max_score_lost, fact.turn, text)
