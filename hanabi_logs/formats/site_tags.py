"""The tags that players gave a game on hanab.live. A download writes them into its log."""

import msgspec

from hanabi_logs.formats.pieces import Format, Piece

TAGS_KEY = "tags"
MAX_TAGS = 50
MAX_TAG_LENGTH = 100


class _Tagged(msgspec.Struct):
    tags: object = None


def tags_in(piece: Piece) -> list[str]:
    """Those of a JSON log. They are no part of the game, so nothing about them is an error."""
    if piece.format is not Format.JSON or f'"{TAGS_KEY}"'.encode() not in piece.data:
        return []
    try:
        return tidy_tags(msgspec.json.decode(piece.data, type=_Tagged).tags)
    except (ValueError, RecursionError):
        return []


def tidy_tags(given: object) -> list[str]:
    """From a list, or from the one text with commas that the old server sent."""
    texts = given.split(",") if isinstance(given, str) else given if isinstance(given, list) else []
    tags = (text.strip()[:MAX_TAG_LENGTH] for text in texts if isinstance(text, str))
    return list(dict.fromkeys(filter(None, tags)))[:MAX_TAGS]
