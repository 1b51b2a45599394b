"""From replayed games and their reviews to the five tables, a whole column at a time."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
import polars as pl
import pyarrow as pa

from hanabi_logs.engine import Batch, replay_batch
from hanabi_logs.engine.records import HALVES, NONE
from hanabi_logs.library.columns import ints, lists, nullable, table_from, words
from hanabi_logs.library.pooling import learned_text
from hanabi_logs.library.recipe import QUICK, Recipe
from hanabi_logs.library.records import record_columns
from hanabi_logs.library.schemas import (
    ACTIONS,
    ARROW_SCHEMAS,
    DEAL,
    GAMES,
    TEXT,
    TURN_MOVES,
    to_polars,
)
from hanabi_logs.review import Finding, Review, TurnAnalysis, quick_findings
from hanabi_logs.rules import Move, MoveKind

CLUE_COLUMNS = (
    *("focus", "inferred_set", "blind_plays", "reading"),
    *("verdict", "response", "meant", "taken"),
)
# The column of `knowledge` for each field of a `Belief`.
BELIEF_COLUMNS = {
    "inferred": "inferred_set",
    "finessed": "finessed",
    "chop_moved": "chop_moved",
    "on_chop": "on_chop",
}


class Reviewed(NamedTuple):
    review: Review
    recipe: Recipe


def tables_of(reviews: Iterable[Review]) -> dict[str, pl.DataFrame]:
    """The five tables of these reviews, as a library would hold them."""
    reviewed = [Reviewed(review, Recipe.of(review.settings)) for review in reviews]
    games = [review.replay.game for review, _ in reviewed]
    tables = build_tables(replay_batch(games), [game.game_id for game in games], reviewed)
    frames = {name: to_polars(table) for name, table in tables.items()}
    in_order = pl.int_range(pl.len(), dtype=pl.Int64)
    return frames | {"games": frames["games"].with_columns(import_order=in_order)}


def build_tables(
    batch: Batch, game_ids: Sequence[str], reviewed: Sequence[Reviewed] | None
) -> dict[str, pa.Table]:
    """The tables of a batch of legal games; quick ones if `reviewed` is None.

    `import_order` is left null: only the library knows it.
    """
    ids = pa.array(game_ids, TEXT)
    reviews = None if reviewed is None else [review for review, _ in reviewed]
    columns = {
        "games": _games(batch, ids) | _how_reviewed(len(ids), reviewed),
        "turns": _turns(batch, ids) | _moves(batch) | _analysis(reviews),
        "knowledge": _knowledge(batch, ids) | _beliefs(batch, reviews),
        "clues": _clues(batch, ids, reviews),
        "findings": _findings(batch, ids, reviews),
    }
    return {table: table_from(table, its_columns) for table, its_columns in columns.items()}


def _games(batch: Batch, ids: pa.Array) -> dict[str, Any]:
    outcomes = [outcome for outcome in batch.outcomes() if outcome]
    return record_columns(batch.games) | {
        "game_id": ids,
        "score": [outcome.score for outcome in outcomes],
        "stack_score": [outcome.stack_score for outcome in outcomes],
        "strikes": [outcome.strikes for outcome in outcomes],
        "end": [outcome.end.word for outcome in outcomes],
    }


def _how_reviewed(games: int, reviewed: Sequence[Reviewed] | None) -> dict[str, Any]:
    if reviewed is None:
        return {name: pa.repeat(value, games) for name, value in _quick_review().items()}
    return _fields([recipe for _, recipe in reviewed], Recipe._fields) | {
        "conventions": [review.judgement.conventions for review, _ in reviewed],
        "review_notes": [review.notes for review, _ in reviewed],
        "corrections": [review.settings.corrections for review, _ in reviewed],
        "learned": [learned_text(review.settings.learned) for review, _ in reviewed],
    }


@cache
def _quick_review() -> dict[str, pa.Scalar]:
    same = QUICK._asdict() | {"conventions": "none", "review_notes": (), "corrections": ()}
    return {name: pa.scalar(same[name], ARROW_SCHEMAS[GAMES].field(name).type) for name in same}


def _turns(batch: Batch, ids: pa.Array) -> dict[str, Any]:
    rows = batch.turns
    counts = ("turn", "stack_score", "strikes", "deck_size", "max_score", "cards_gotten")
    usable = rows["usable_half_clues"]
    return {name: ints(rows[name]) for name in counts} | {
        "game_id": words(rows["game"], ids),
        "clue_tokens": rows["half_tokens"] / HALVES,
        "pace": ints(rows["pace"], where=rows["pace_shown"]),
        "clues_lost": rows["half_clues_lost"] / HALVES,
        "usable_clues": nullable(usable / HALVES, where=usable != NONE),
    }


def _moves(batch: Batch) -> dict[str, Any]:
    rows = batch.turns
    kind = rows["kind"].copy()
    moved, clued = kind != NONE, kind >= MoveKind.COLOR_CLUE
    card_moved = moved & ~clued
    card_seen = batch.entries["seen"][rows["game"], rows["target"]] != NONE
    flags = ("card_was_touched", "known_playable", "known_unplayable")
    return {name: nullable(rows[name], where=card_moved) for name in flags} | {
        "seat": ints(rows["seat"], where=moved),
        "action": words(kind - NONE, (DEAL, *ACTIONS)),
        "target": ints(rows["target"], where=moved),
        "value": ints(rows["value"], where=clued),
        "slot": ints(rows["slot"], where=rows["slot"] != NONE),
        "card": ints(rows["identity"], where=card_moved & card_seen),
        "misplayed": pa.array(rows["misplayed"]),
    }


def _analysis(reviews: Sequence[Review] | None) -> dict[str, Any]:
    if reviews is None:
        return {}
    columns = _fields([turn for review in reviews for turn in review.turns], TurnAnalysis._fields)
    columns["top_moves"] = [
        moves and [(*_move(top.move), top.loss, top.meaning) for top in moves]
        for moves in columns["top_moves"]
    ]
    return columns | {name: [move and _move(move) for move in columns[name]] for name in TURN_MOVES}


def _knowledge(batch: Batch, ids: pa.Array) -> dict[str, Any]:
    rows = batch.knowledge
    game = np.repeat(np.arange(len(ids), dtype=np.int32), batch.entries["knowledge_rows"])
    return {name: ints(getattr(rows, name)) for name in ("turn", "seat", "order", "slot")} | {
        "game_id": words(game, ids),
        "clue_set": rows.clue_set.view(np.uint64),
        "holder_set": rows.holder_set.view(np.uint64),
    }


def _beliefs(batch: Batch, reviews: Sequence[Review] | None) -> dict[str, Any]:
    if reviews is None:
        return {}
    rows = batch.knowledge
    games = np.repeat(np.arange(len(reviews)), batch.entries["knowledge_rows"])
    beliefs = [review.judgement.beliefs for review in reviews]
    held = [
        beliefs[game][turn][order] if beliefs[game] else None
        for game, turn, order in np.column_stack([games, rows.turn, rows.order]).tolist()
    ]
    return {
        column: [belief and getattr(belief, field) for belief in held]
        for field, column in BELIEF_COLUMNS.items()
    }


def _clues(batch: Batch, ids: pa.Array, reviews: Sequence[Review] | None) -> dict[str, Any]:
    rows = batch.turns.take(np.flatnonzero(batch.turns["kind"] >= MoveKind.COLOR_CLUE))
    touched = rows["touched_orders"] != NONE
    facts = {
        "game_id": words(rows["game"], ids),
        "turn": ints(rows["turn"]),
        "giver": ints(rows["seat"]),
        "receiver": ints(rows["target"]),
        "action": words(rows["kind"], ACTIONS),
        "value": ints(rows["value"]),
        "touched": lists(ints(rows["touched_orders"][touched]), touched.sum(axis=1)),
    }
    if reviews is None:
        return facts
    by_turn = [{clue.turn: clue for clue in review.judgement.clues} for review in reviews]
    judged = [by_turn[game].get(turn) for game, turn in rows[["game", "turn"]].tolist()]
    return facts | {
        name: [clue and getattr(clue, name) for clue in judged] for name in CLUE_COLUMNS
    }


def _findings(batch: Batch, ids: pa.Array, reviews: Sequence[Review] | None) -> dict[str, Any]:
    if reviews is None:
        numbered = list(quick_findings(batch))
    else:
        numbered = [(game, f) for game, review in enumerate(reviews) for f in review.findings]
    game = np.array([game for game, _ in numbered], np.int32)
    columns = _fields([finding for _, finding in numbered], Finding._fields)
    cause_rows = batch.entries["first_turn_row"][game] + np.array(columns["cause_turn"], np.int64)
    cause_seat = batch.turns["seat"][cause_rows]
    # A stop, or points that cannot be placed, stand on some turn without being its mover's doing.
    has_seat = np.array([seat is not None for seat in columns["seat"]], np.bool_)
    return columns | {
        "game_id": words(game, ids),
        "cause_seat": ints(cause_seat, where=has_seat & (cause_seat != NONE)),
        "better_move": [move and _move(move) for move in columns["better_move"]],
        "better_line": [list(map(_move, line)) for line in columns["better_line"]],
    }


def _move(move: Move) -> tuple[str, int, int | None]:
    return ACTIONS[move.kind], move.target, move.value if move.is_clue else None


def _fields(rows: Sequence[tuple[Any, ...]], names: Sequence[str]) -> dict[str, Any]:
    """Named tuples as columns."""
    columns = zip(*rows, strict=True) if rows else [()] * len(names)
    return dict(zip(names, map(list, columns), strict=True))
