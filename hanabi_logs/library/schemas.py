"""The columns of the five tables. A column may be added; none may change its name or type."""

from functools import cache

import polars as pl
import pyarrow as pa

from hanabi_logs.library.errors import LibraryError

# Parquet stores every small integer in 32 bits, and narrower types overflow in users' arithmetic.
INT = pa.int32()
REAL = pa.float64()
FLAG = pa.bool_()
SET = pa.uint64()
TEXT = pa.string()
# Text that repeats is built as a dictionary, which is quick to write. It is read as plain text.
WORD = pa.dictionary(pa.int32(), TEXT)
MOVE = pa.struct({"action": TEXT, "target": INT, "value": INT})
TOP_MOVE = pa.struct([*MOVE, ("loss", REAL), ("meaning", TEXT)])
CORRECTION = pa.struct({"turn": INT, "meaning": TEXT, "cards": pa.list_(INT)})

ACTIONS = ("play", "discard", "color_clue", "rank_clue")  # by `MoveKind`
DEAL = "deal"

_COLUMNS = {
    "games": {
        "game_id": TEXT,
        "source": TEXT,
        "source_id": TEXT,
        "variant": TEXT,
        "players": pa.list_(TEXT),
        "num_players": INT,
        "turns": INT,
        "score": INT,
        "stack_score": INT,
        "perfect_score": INT,
        "strikes": INT,
        "end": TEXT,
        "played_at": pa.timestamp("us", "UTC"),
        "deal_id": TEXT,
        "play_id": TEXT,
        "seed": TEXT,
        "options": TEXT,
        "suit_names": pa.list_(TEXT),
        "deck": pa.list_(INT),
        "fillers": pa.list_(INT),
        "moves": pa.binary(),
        "stop": TEXT,
        "stop_seat": INT,
        "notes": pa.list_(pa.list_(TEXT)),
        "warnings": pa.list_(TEXT),
        "quick": FLAG,
        "conventions": TEXT,
        "conventions_asked": TEXT,
        "conventions_toml": TEXT,
        "effort": INT,
        "analyser_version": INT,
        "review_notes": pa.list_(TEXT),
        "import_order": pa.int64(),
        "corrections": pa.list_(CORRECTION),
        "reasoning": pa.list_(TEXT),
        "learned": TEXT,
    },
    "turns": {
        "game_id": WORD,
        "turn": INT,
        "seat": INT,
        "action": WORD,
        "target": INT,
        "value": INT,
        "slot": INT,
        "card": INT,
        "misplayed": FLAG,
        "card_was_touched": FLAG,
        "known_playable": FLAG,
        "known_unplayable": FLAG,
        "stack_score": INT,
        "clue_tokens": REAL,
        "strikes": INT,
        "deck_size": INT,
        "max_score": INT,
        "pace": INT,
        "cards_gotten": INT,
        "clues_lost": REAL,
        "usable_clues": REAL,
        "p_playable": REAL,
        "p_critical": REAL,
        "best_score": INT,
        "best_score_upper": INT,
        "convention": TEXT,
        "expected_score": REAL,
        "p_perfect": REAL,
        "advice": MOVE,
        "advice_gain": REAL,
        "loss": REAL,
        "best_move": MOVE,
        "luck": REAL,
        "top_moves": pa.list_(TOP_MOVE),
        "no_loss": TEXT,
    },
    "knowledge": {
        "game_id": WORD,
        "turn": INT,
        "seat": INT,
        "order": INT,
        "slot": INT,
        "clue_set": SET,
        "holder_set": SET,
        "inferred_set": SET,
        "on_chop": FLAG,
        "chop_moved": FLAG,
        "finessed": FLAG,
    },
    "clues": {
        "game_id": WORD,
        "turn": INT,
        "giver": INT,
        "receiver": INT,
        "action": WORD,
        "value": INT,
        "touched": pa.list_(INT),
        "focus": INT,
        "inferred_set": SET,
        "blind_plays": pa.list_(INT),
        "reading": TEXT,
        "verdict": TEXT,
        "response": TEXT,
        "meant": TEXT,
        "taken": TEXT,
    },
    "findings": {
        "game_id": WORD,
        "turn": INT,
        "seat": INT,
        "kind": TEXT,
        "verdict": TEXT,
        "points": REAL,
        "cause_turn": INT,
        "cause_seat": INT,
        "text": TEXT,
        "convention": TEXT,
        "better_move": MOVE,
        "better_line": pa.list_(MOVE),
        "lost_perfect": FLAG,
    },
}

TABLES = tuple(_COLUMNS)
GAMES, *DERIVED_TABLES = TABLES
# Declaring that a column has no nulls makes it quicker to write, which matters in these tables.
_NEVER_NULL = {
    "knowledge": {"game_id", "turn", "seat", "order", "slot", "clue_set", "holder_set"},
    "turns": {
        *("game_id", "turn", "action", "misplayed", "stack_score", "clue_tokens", "strikes"),
        *("deck_size", "max_score", "cards_gotten", "clues_lost"),
    },
}
ARROW_SCHEMAS = {
    table: pa.schema(
        pa.field(name, kind, nullable=name not in _NEVER_NULL.get(table, ()))
        for name, kind in columns.items()
    )
    for table, columns in _COLUMNS.items()
}

TURN_MOVES = tuple(name for name, kind in _COLUMNS["turns"].items() if kind == MOVE)


@cache
def schema_of(table: str) -> pl.Schema:
    """A table's columns and types, as a reader sees them."""
    if table not in TABLES:
        raise LibraryError(f"there is no table '{table}'; choose from {', '.join(TABLES)}")
    return pl.Schema(_plain(ARROW_SCHEMAS[table]))


def to_polars(rows: pa.Table) -> pl.DataFrame:
    return pl.DataFrame(rows.cast(_plain(rows.schema)))


def to_arrow(rows: pl.DataFrame, table: str) -> pa.Table:
    schema = ARROW_SCHEMAS[table]
    return rows.to_arrow().cast(_plain(schema)).cast(schema)


def _plain(schema: pa.Schema) -> pa.Schema:
    return pa.schema({field.name: TEXT if field.type == WORD else field.type for field in schema})
