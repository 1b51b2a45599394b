"""Takes an answer out of what models wrap it in: thoughts, labels, JSON, tags and Markdown."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

_FLAGS = re.IGNORECASE | re.DOTALL
_LABELS = "move|action|answer|choice|decision"
_THOUGHTS = re.compile(r"\A.*</(?:think|thinking|thought|reasoning)>(?=\s*\S)", _FLAGS)
_TAGGED = re.compile(rf"<({_LABELS})>([^<]*)</\1>|\\boxed\{{(?:\\text\{{)?([^{{}}]*)", _FLAGS)
# At the start of a line or a sentence, so that `Bob's last move: ...` is no label.
_LABELLED = re.compile(
    rf"(?:^|[.!] )[ #>-]*(?:(?:my|the|final|chosen|selected|best) +){{0,3}}(?:{_LABELS})"
    r"(?: +is)? *(?:[:=]|$)\s*(.+)",
    re.IGNORECASE | re.MULTILINE,
)
_OBJECT_START = re.compile(r'\{\s*"')
_MOST_OBJECTS = 50
_DECORATION = re.compile(r"```\w*|[*`\"\u201c\u201d$]|(?<!\w)['\u2018]|['\u2019](?!\w)")
# The fields of a move in JSON, in the order in which a phrase has them.
_FIELDS = (
    (*_LABELS.split("|"), "action_type", "move_type", "type"),
    ("player", "target", "target_player", "receiver", "to"),
    ("slot", "card", "position"),
    ("clue", "hint", "color", "colour", "rank", "number", "value", "clue_value", "hint_value"),
)


def without_thoughts(text: str) -> str:
    return _THOUGHTS.sub("", text)


def undecorated(text: str) -> str:
    """Without emphasis, code marks and quotation marks. `play_slot(2)` becomes `play slot(2)`."""
    return _DECORATION.sub("", text).replace("_", " ")


def marked_answer(text: str) -> str | None:
    """The last part that is marked as the answer: as JSON, by a tag, or by a label."""
    tagged = [found[2] or found[3] or "" for found in _TAGGED.finditer(text)]
    marked = [*_in_json(text)] or tagged or _LABELLED.findall(undecorated(text))
    return marked[-1] if marked else None


def _in_json(text: str) -> Iterator[str]:
    decoder, read_to = json.JSONDecoder(strict=False), 0
    for start in [*_OBJECT_START.finditer(text)][:_MOST_OBJECTS]:
        with suppress(ValueError, RecursionError):
            if start.start() >= read_to:
                fields, read_to = decoder.raw_decode(text, start.start())
                if phrase := _phrase_of(fields):
                    yield phrase


def _phrase_of(fields: Mapping[str, object]) -> str:
    """`{"action": "clue", "player": "Bob", "color": "red"}` is `clue Bob red`."""
    by_key = {key.lower(): value for key, value in fields.items() if value is not None}
    values = (by_key[key] for keys in _FIELDS for key in keys if key in by_key)
    words = (_phrase_of(value) if isinstance(value, dict) else str(value) for value in values)
    return " ".join(dict.fromkeys(words))
