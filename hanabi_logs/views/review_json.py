"""A review as one JSON object, with the same names as the tables."""

import json

from hanabi_logs.library import tables_of
from hanabi_logs.review import Review

_GAME_COLUMNS = (
    *("game_id", "source", "source_id", "variant", "players", "num_players", "turns", "score"),
    *("stack_score", "perfect_score", "strikes", "end", "conventions", "warnings", "review_notes"),
)


def review_json(review: Review) -> str:
    """One line: `{"game": {...}, "findings": [...], "turns": [...], "clues": [...]}`."""
    tables = tables_of([review])
    rows = {name: tables[name].to_dicts() for name in ("findings", "turns", "clues")}
    return json.dumps({"game": tables["games"].select(_GAME_COLUMNS).row(0, named=True), **rows})
