"""One table as one Parquet or CSV file, streamed."""

from pathlib import Path

import polars as pl

from hanabi_logs.formats.outputs import OutputError, OutputKind, head_of, writing
from hanabi_logs.library.files import write_rows
from hanabi_logs.library.schemas import ARROW_SCHEMAS
from hanabi_logs.wording import printable

# A spreadsheet takes a cell that starts so for a formula. Some accept the full-width signs too.
_FORMULA = r"^([\t\r\n]|\s*[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}])"
# What a terminal would act on, were the file printed. Tabs and line ends are a cell's own.
_CONTROLS = [c for c in map(chr, range(0x2070)) if printable(c) != c and c not in "\t\r\n"]


def export_rows(output: Path, table: str, rows: pl.LazyFrame) -> None:
    """The suffix picks the format. A failure leaves an earlier file of this name as it was."""
    kind = kind_of_table(output)
    with writing(output, kind) as draft:
        if kind is _CSV:
            as_cells(rows).sink_csv(draft, datetime_format="%Y-%m-%dT%H:%M:%S%.fZ")
        else:
            write_rows(draft, table, rows)


def kind_of_table(output: Path) -> OutputKind:
    kind = {".csv": _CSV, ".parquet": _PARQUET}.get(output.suffix.lower())
    if kind is None:
        raise OutputError(f"{output} must end in .parquet or .csv")
    return kind


def _are_a_tables(columns: list[str]) -> bool:
    """An earlier version's table has fewer columns, and a user's own has others."""
    schemas = (set(schema.names) for schema in ARROW_SCHEMAS.values())
    return columns[:1] == ["game_id"] and any(names.issuperset(columns) for names in schemas)


def _is_our_csv(path: Path) -> bool:
    header = head_of(path).decode(errors="replace").partition("\n")[0]
    return _are_a_tables(header.split(","))


def _is_our_parquet(path: Path) -> bool:
    try:
        return _are_a_tables(list(pl.read_parquet_schema(path)))
    except pl.exceptions.PolarsError:
        return False


_CSV = OutputKind("a table that hanabi-logs exported", _is_our_csv)
_PARQUET = OutputKind("a table that hanabi-logs exported", _is_our_parquet)


def as_cells(rows: pl.LazyFrame) -> pl.LazyFrame:
    """Lists and moves become JSON and bytes hexadecimal. Text like a formula gets a `'`.

    Control characters are spelled out.
    """
    return rows.select(_cell(name, dtype) for name, dtype in rows.collect_schema().items())


def _cell(name: str, dtype: pl.DataType) -> pl.Expr:
    column = pl.col(name)
    if dtype.is_nested():  # JSON starts with a bracket, so it is never a formula
        wrapped = pl.struct(value=column).struct.json_encode()
        bare = wrapped.str.strip_prefix('{"value":').str.strip_suffix("}")
        bare = bare.str.replace_many({c: f"\\u{ord(c):04x}" for c in _CONTROLS})
        return pl.when(column.is_not_null()).then(bare).alias(name)
    if dtype == pl.Binary:
        return column.bin.encode("hex")
    if dtype == pl.String and name != "game_id":
        plain = column.str.replace_many({c: printable(c) for c in _CONTROLS})
        return plain.str.replace(_FORMULA, "'$1")
    return column
