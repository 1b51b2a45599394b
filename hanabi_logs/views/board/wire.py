"""How data travels to the browser."""

import gzip
from base64 import b64encode

import msgspec


class Wire(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    """A record that the scripts read. A field left at its default is `undefined` there."""


def packed(payload: Wire) -> str:
    """Gzipped JSON in base64: a twentieth of the size, and no character that markup could read."""
    return b64encode(gzip.compress(msgspec.json.encode(payload), compresslevel=6, mtime=0)).decode()
