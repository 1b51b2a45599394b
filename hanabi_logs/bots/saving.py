"""Simulated games as a file of logs."""

from hanabi_logs.bots.team import SEAT_MARK
from hanabi_logs.formats import write_json
from hanabi_logs.formats.outputs import OutputError, OutputKind, logs_written_by
from hanabi_logs.rules import Game


def _line_if_simulated(game: Game) -> bytes:
    by_bots = all(name.endswith(f"{SEAT_MARK}{n}") for n, name in enumerate(game.players, 1))
    if not by_bots:
        raise OutputError("people played this game")
    return write_json(game)


SIMULATED_GAMES = OutputKind("a file of simulated games", logs_written_by(_line_if_simulated))
