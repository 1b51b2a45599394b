"""JSON files that carry a checksum of their own values."""

import zlib
from typing import Any

import msgspec

CHECKSUM = "crc32"


def with_checksum(fields: dict[str, Any]) -> bytes:
    values = msgspec.to_builtins(fields, order="deterministic")
    content = msgspec.json.encode({CHECKSUM: _checksum(values)} | values)
    return msgspec.json.format(content, indent=1)


def checked(content: bytes) -> dict[str, Any]:
    """The other fields. Raises `msgspec.DecodeError`. Older versions wrote no checksum."""
    fields = msgspec.json.decode(content, type=dict[str, Any])
    if CHECKSUM in fields:
        if fields.pop(CHECKSUM) != _checksum(fields):
            raise msgspec.DecodeError("it does not match its checksum")
    elif (first := next(iter(fields), None)) is not None and isinstance(fields[first], int):
        rest = {key: value for key, value in fields.items() if key != first}
        if fields[first] == _checksum(rest):
            raise msgspec.DecodeError("the name of its checksum is garbled")
    return fields


def _checksum(fields: dict[str, Any]) -> int:
    """Of the values, so that another indentation or other line ends are no damage."""
    return zlib.crc32(msgspec.json.encode(fields, order="sorted"))
