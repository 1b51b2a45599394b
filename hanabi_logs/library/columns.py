"""Arrow columns made from whole numpy arrays."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from hanabi_logs.library.schemas import ARROW_SCHEMAS, INT, TEXT

Mask = NDArray[np.bool_]


def table_from(table: str, columns: Mapping[str, Any]) -> pa.Table:
    """A table from arrays or lists by name. A column that is not given is null."""
    schema, rows = ARROW_SCHEMAS[table], len(columns["game_id"])
    arrays = [columns[f.name] if f.name in columns else _nulls(f.type, rows) for f in schema]
    return pa.Table.from_arrays(arrays, schema=schema)


def _nulls(kind: pa.DataType, rows: int) -> pa.Array:
    """A quick import has many null columns, and clearing memory for each would take time."""
    return _shared_nulls(kind, 1 << rows.bit_length()).slice(0, rows)


@lru_cache(maxsize=32)
def _shared_nulls(kind: pa.DataType, rows: int) -> pa.Array:
    return pa.nulls(rows, kind)


def ints(values: NDArray[Any], *, where: Mask | None = None) -> pa.Array:
    return nullable(values.astype(np.int32, copy=False), where=where)


def nullable(values: NDArray[Any], *, where: Mask | None) -> pa.Array:
    """The values, with a null wherever `where` is false."""
    return pa.array(values, mask=None if where is None else ~where)


def words(codes: NDArray[Any], vocabulary: Sequence[str] | pa.Array) -> pa.Array:
    return pa.DictionaryArray.from_arrays(ints(codes), pa.array(vocabulary, TEXT), safe=False)


def lists(values: pa.Array, lengths: Sequence[int] | NDArray[Any]) -> pa.Array:
    """The values, cut into lists of these lengths."""
    offsets = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=offsets[1:])
    return pa.ListArray.from_arrays(pa.array(offsets, INT), values)
