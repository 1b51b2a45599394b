"""A typed position and its moves, as JSON and as text for a terminal."""

import json
from textwrap import fill

from hanabi_logs.formats.position import TypedPosition, write_position
from hanabi_logs.review.position import ValuedPosition
from hanabi_logs.views.valued_moves import move_rows, moves_table
from hanabi_logs.wording import printable


def position_json(valued: ValuedPosition) -> str:
    """With the keys that a game's turn has, and `hands`: each seat's orders from slot 1."""
    view = valued.view
    return json.dumps(
        {
            "game_id": None,
            "turn": view.turn + 1,
            "seat": view.seat,
            "player": view.players[view.seat],
            "conventions": valued.conventions,
            "note": " ".join(valued.notes) or None,
            "hands": [hand[::-1] for hand in view.hands],
            "moves": moves_table(valued.moves).to_dicts(),
        }
    )


def position_text(position: TypedPosition, valued: ValuedPosition, width: int) -> str:
    """The position as it was understood, and then its moves."""
    view = valued.view
    heading = f"{printable(view.players[view.seat])}'s moves ({valued.conventions})"
    notes = (fill(note, width) for note in valued.notes)
    return "\n".join(
        [write_position(position), heading, *notes, *move_rows(view, valued.moves, width)]
    )
