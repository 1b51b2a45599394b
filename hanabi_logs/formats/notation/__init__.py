"""A plain notation for typing in a game from a real table or Board Game Arena."""

from hanabi_logs.formats.notation.reader import parse_notation
from hanabi_logs.formats.notation.writer import notation_header, notation_names, write_notation

__all__ = ["notation_header", "notation_names", "parse_notation", "write_notation"]
