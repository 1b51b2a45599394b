"""Figures on people's games under `auto`: do the mover's beliefs foresee what they did?

A card is due if its `inferred_set` is all playable, and its `holder_set` is not.
"""

import time
from collections.abc import Mapping
from pathlib import Path

from benchmarks.conventions.causes import CAUSES, add_causes
from benchmarks.conventions.tally import Figure, Lines, Tally, mistakes_in
from hanabi_logs.conventions.choosing import read_as_learned
from hanabi_logs.conventions.learning.learned import learned_alone
from hanabi_logs.conventions.model.cards import within
from hanabi_logs.conventions.reader.game import sights_of
from hanabi_logs.engine import Event, Replay, State
from hanabi_logs.review import Belief, Review
from hanabi_logs.rules import MoveKind, Verdict

_UNDECLARED_HAND_SIZE = (81, 85, 87)  # lines of the hanab.live games that do not replay

PEOPLE = {
    "unclued": Figure("Successful unclued plays, not proved by counting, that were due"),
    "clued": Figure("The same for clued plays"),
    "discards": Figure("Discards that were the chop, or believed trash"),
    "precision": Figure("Due cards in the mover's hand that really are playable"),
    "truth": Figure("Clued, needed cards in that hand whose `inferred_set` holds the truth"),
    "h-group": Figure("Games read as H-Group"),
    "unclassified": Figure("Clues whose verdict is `unclassified`", counts_misses=True),
    "mistakes": Figure("Mistakes, of moves", "{:.2%}", counts_misses=True),
    **CAUSES,
    "reading": Figure("CPU seconds to read a game", "{:.3f}"),
    "seconds": Figure("CPU seconds for a full review", "{:.3f}"),
}


def people(data: Path, lines: Lines) -> Tally:
    tally = Tally()
    for _, game in tally.games(data / "real" / "ah2ac2.jsonl", lines):
        started = time.process_time()
        replay = Replay(game)
        read_as_learned(learned_alone(replay), sights_of(replay))
        tally.add("reading", time.process_time() - started)
        add_game(tally, tally.review(game, "auto"))
    return tally


def has_three_players(line: int) -> bool:
    """The hanab.live games that no rule was tuned on."""
    return 21 <= line <= 40


def site(data: Path, lines: Lines) -> Tally:
    """Games from hanab.live, of 2 to 6 players."""
    tally = Tally()
    for _, game in tally.games(data / "real" / "hanab-live.jsonl", lines):
        if tally.line not in _UNDECLARED_HAND_SIZE:
            add_game(tally, tally.review(game, "auto"))
    return tally


def add_game(tally: Tally, review: Review) -> None:
    replay, judgement, mistakes = review.replay, review.judgement, mistakes_in(review)
    tally.count("h-group", 0, judgement.conventions.startswith("hgroup"))
    for clue in judgement.clues:
        tally.count("unclassified", clue.turn, clue.verdict == Verdict.UNCLASSIFIED)
    for event in replay.events:
        tally.count("mistakes", event.turn, event.turn in mistakes)
    add_causes(tally, review)
    for state, beliefs, event in zip(replay.states, judgement.beliefs, replay.events, strict=False):
        _add_move(tally, state, beliefs, event)


def _add_move(tally: Tally, state: State, beliefs: Mapping[int, Belief], event: Event) -> None:
    turn, move = event.turn, event.move
    possible = state.seen_by(event.seat).holder_sets(event.seat)
    unproved = {order for order in possible if not within(possible[order], state.playable)}
    due = {order for order in unproved if within(beliefs[order].inferred, state.playable)}
    for order in possible:
        card = 1 << int(state.deck[order])
        if order in due:
            tally.count("precision", turn, bool(card & state.playable))
        if order in state.touched and card & state.needed:
            tally.count("truth", turn, bool(card & beliefs[order].inferred))
    if move.kind == MoveKind.DISCARD:
        belief = beliefs[move.target]
        tally.count("discards", turn, belief.on_chop or not belief.inferred & state.needed)
    elif move.kind == MoveKind.PLAY and not event.misplayed and move.target in unproved:
        tally.count(
            "clued" if move.target in state.touched else "unclued", turn, move.target in due
        )
