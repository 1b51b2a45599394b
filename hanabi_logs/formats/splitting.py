"""Tells a file's format from its content, and cuts it into games."""

import io
import json
from collections.abc import Iterator

from hanabi_logs.formats.json_split import split_json
from hanabi_logs.formats.pieces import Scanned, Skipped, not_utf8
from hanabi_logs.rules import MalformedLogError


def split_file(stream: "io.BufferedReader", source: str, *, named: bool) -> Iterator[Scanned]:
    """The games of one file. If it is no log: an error where the user named it, else `Skipped`."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek()), "surrogateescape")
    try:
        head = text.read(1 << 16)
        if '"actions"' in head or '"deck"' in head:
            yield from split_json(head, text, source)
        elif named:
            raise MalformedLogError("this is not a Hanabi log")
        else:
            yield Skipped(source)
    except UnicodeError:
        raise not_utf8() from None
