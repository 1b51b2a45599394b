"""How data travels to the browser."""

import gzip
from base64 import b64encode

import msgspec


class Wire(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True):
    """A record that the scripts read. A field left at its default is `undefined` there."""


def differences(base: Wire, other: Wire) -> dict[str, object]:
    """The fields that a script must lay over `base` to get `other`, a record of the same class."""
    names = zip(base.__struct_fields__, base.__struct_encode_fields__, strict=True)
    return {
        sent_as: getattr(other, name)
        for name, sent_as in names
        if getattr(other, name) != getattr(base, name)
    }


def packed(payload: Wire) -> str:
    """Gzipped JSON in base64: a twentieth of the size, and no character that markup could read."""
    return b64encode(gzip.compress(msgspec.json.encode(payload), compresslevel=6, mtime=0)).decode()
