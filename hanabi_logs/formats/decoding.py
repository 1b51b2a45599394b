"""From one piece to its game."""

from dataclasses import replace

from hanabi_logs.formats.bga import read_bga
from hanabi_logs.formats.history.ah2ac2 import read_ah2ac2
from hanabi_logs.formats.history.reader import read_history_text
from hanabi_logs.formats.json_decoding import read_json
from hanabi_logs.formats.links import read_link
from hanabi_logs.formats.notation import parse_notation
from hanabi_logs.formats.pieces import (
    MAX_GAME_BYTES,
    Format,
    Piece,
    check_names,
    not_utf8,
    too_large,
)
from hanabi_logs.formats.pyhanabi import read_pyhanabi
from hanabi_logs.rules import Game, HanabiLogsError


def decode(piece: Piece, *, variant: str | None = None) -> Game:
    """The game in a piece, or an error that names its file and place.

    Whether its moves are legal is left to the engine. `variant` names a variant whose id is not
    known.
    """
    try:
        if piece.size > MAX_GAME_BYTES:
            raise too_large()
        game = _read(piece, variant)
        check_names(game.players)
        return game
    except UnicodeError:
        raise piece.locate(not_utf8()) from None
    except HanabiLogsError as error:
        raise piece.locate(error) from None


def _read(piece: Piece, variant: str | None) -> Game:
    match piece.format:
        case Format.JSON:
            return read_json(piece, variant)
        case Format.LINK:
            return read_link(piece.data.decode(), piece.source, variant)
        case Format.NOTATION:
            game = parse_notation(
                piece.data.decode(),
                first_line=piece.first_line,
                shared_headers=piece.shared_headers,
            )
            return replace(game, source=piece.source)
        case Format.PYHANABI:
            return read_pyhanabi(piece.data.decode(), piece.source)
        case Format.HISTORY:
            return read_history_text(piece.data.decode(), piece.source)
        case Format.AH2AC2:
            return read_ah2ac2(piece.data, piece.source)
        case Format.BGA:
            return read_bga(piece.data, piece.source, variant)
