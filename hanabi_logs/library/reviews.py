"""From one game's rows of the five tables back to its review."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import polars as pl

from hanabi_logs.conventions import Correction
from hanabi_logs.engine import Replay
from hanabi_logs.library.pooling import learned_in
from hanabi_logs.library.recipe import Recipe
from hanabi_logs.library.records import game_from
from hanabi_logs.library.schemas import ACTIONS, GAMES, TURN_MOVES
from hanabi_logs.library.tables import BELIEF_COLUMNS, CLUE_COLUMNS
from hanabi_logs.review import (
    Belief,
    ClueJudgement,
    Finding,
    Judgement,
    Review,
    Settings,
    TopMove,
    TurnAnalysis,
)
from hanabi_logs.rules import Move, MoveKind, Verdict


def review_from(tables: Mapping[str, pl.DataFrame]) -> Review:
    """Nothing is judged anew. What an older version did not store is left out."""
    row = tables[GAMES].row(0, named=True)
    return Review(
        replay=Replay(game_from(row)),
        settings=settings_in(row),
        turns=tuple(map(_analysis, tables["turns"].select(TurnAnalysis._fields).to_dicts())),
        judgement=Judgement(
            conventions=row["conventions"],
            clues=tuple(map(_clue, tables["clues"].drop_nulls("reading").to_dicts())),
            beliefs=_beliefs(tables["knowledge"], row["turns"]),
        ),
        findings=tuple(map(_finding, tables["findings"].select(Finding._fields).to_dicts())),
        notes=tuple(row["review_notes"]),
    )


def settings_in(row: Mapping[str, Any]) -> Settings:
    """Those with which the review of a row of `games` was made."""
    settings = Recipe.stored_in(row).settings()
    return replace(settings, corrections=corrections_in(row), learned=learned_in(row["learned"]))


def corrections_in(row: Mapping[str, Any]) -> tuple[Correction, ...]:
    stored = row["corrections"] or ()
    return tuple(Correction(one["turn"], one["meaning"], tuple(one["cards"])) for one in stored)


def move_from(stored: Mapping[str, Any]) -> Move:
    return Move(MoveKind(ACTIONS.index(stored["action"])), stored["target"], stored["value"] or 0)


def _analysis(row: dict[str, Any]) -> TurnAnalysis:
    moves: dict[str, Any] = {name: row[name] and move_from(row[name]) for name in TURN_MOVES}
    top = [TopMove(move_from(one), one["loss"], one["meaning"]) for one in row["top_moves"] or ()]
    return TurnAnalysis(**row | moves)._replace(top_moves=tuple(top) or None)


def _clue(row: dict[str, Any]) -> ClueJudgement:
    fields = {name: row[name] for name in ("turn", *CLUE_COLUMNS)}
    fields["blind_plays"] = tuple(fields["blind_plays"])
    return ClueJudgement(**fields)


def _beliefs(knowledge: pl.DataFrame, turns: int) -> tuple[dict[int, Belief], ...]:
    believed = knowledge.drop_nulls("inferred_set")
    if believed.is_empty():
        return ()
    beliefs = tuple(dict[int, Belief]() for _ in range(turns + 1))
    columns = [BELIEF_COLUMNS[field] for field in Belief._fields]
    for turn, order, *belief in believed.select("turn", "order", *columns).iter_rows():
        beliefs[turn][order] = Belief(*belief)
    return beliefs


def _finding(row: dict[str, Any]) -> Finding:
    return Finding(**row)._replace(
        verdict=Verdict(row["verdict"]),
        better_move=row["better_move"] and move_from(row["better_move"]),
        better_line=tuple(map(move_from, row["better_line"])),
    )
