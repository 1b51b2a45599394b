"""hanab.live stores some notes with HTML escapes, and other programs store theirs without."""

import html
import re

# Escaping replaces all five of these characters, and makes no other entity.
_ESCAPED = re.compile(r"""(?:[^&<>'"]++|&(?:amp|lt|gt|quot|#34|#39|#x27);)*+""")


def read_note(note: str) -> str:
    """As it was typed. Text that escaping cannot have given stands as it is."""
    return html.unescape(note) if "&" in note and _ESCAPED.fullmatch(note) else note


def written_note(note: str) -> str:
    """Escaped only if it would otherwise be read as another text."""
    return note if read_note(note) == note else html.escape(note)
