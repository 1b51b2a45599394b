"""One table as one Parquet or CSV file, streamed."""

import secrets
from pathlib import Path

import polars as pl

from hanabi_logs.library.errors import LibraryError
from hanabi_logs.library.files import write_rows
from hanabi_logs.shared_files import replace_shared

# A spreadsheet takes a cell that starts so for a formula. Some accept the full-width signs too.
_FORMULA = r"^([\t\r\n]|\s*[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}])"


def export_rows(output: Path, table: str, rows: pl.LazyFrame) -> None:
    """The suffix picks the format. A failure leaves an earlier file of this name as it was."""
    suffix = output.suffix.lower()
    if suffix not in (".parquet", ".csv"):
        raise LibraryError(f"{output} must end in .parquet or .csv")
    output.parent.mkdir(parents=True, exist_ok=True)
    draft = output.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        if suffix == ".csv":
            as_cells(rows).sink_csv(draft, datetime_format="%Y-%m-%dT%H:%M:%S%.fZ")
        else:
            write_rows(draft, table, rows)
        replace_shared(draft, output)
    finally:
        draft.unlink(missing_ok=True)


def as_cells(rows: pl.LazyFrame) -> pl.LazyFrame:
    """Lists and moves become JSON and bytes hexadecimal. Text like a formula gets a `'`."""
    return rows.select(_cell(name, dtype) for name, dtype in rows.collect_schema().items())


def _cell(name: str, dtype: pl.DataType) -> pl.Expr:
    column = pl.col(name)
    if dtype.is_nested():  # JSON starts with a bracket, so it is never a formula
        wrapped = pl.struct(value=column).struct.json_encode()
        bare = wrapped.str.strip_prefix('{"value":').str.strip_suffix("}")
        return pl.when(column.is_not_null()).then(bare).alias(name)
    if dtype == pl.Binary:
        return column.bin.encode("hex")
    if dtype == pl.String and name != "game_id":
        return column.str.replace(_FORMULA, "'$1")
    return column
