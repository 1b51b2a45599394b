"""A position in the notation: the table on one turn, with no moves before it."""

from hanabi_logs.formats.position.laying_out import LaidOut, dealt_in_full, seen_by_mover
from hanabi_logs.formats.position.model import Held, TypedPosition
from hanabi_logs.formats.position.reader import parse_position, position_in
from hanabi_logs.formats.position.writer import write_position

__all__ = [
    "Held",
    "LaidOut",
    "TypedPosition",
    "dealt_in_full",
    "parse_position",
    "position_in",
    "seen_by_mover",
    "write_position",
]
