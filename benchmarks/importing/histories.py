"""The benchmark's games as OpenSpiel's action ids."""

from pathlib import Path

from benchmarks.importing.games import SUITS, games
from hanabi_logs.rules import Game, MoveKind

PLAYERS, HAND = 3, 5
FIRST_ID = {
    MoveKind.DISCARD: 0,
    MoveKind.PLAY: HAND,
    MoveKind.COLOR_CLUE: 2 * HAND,
    MoveKind.RANK_CLUE: 2 * HAND + (PLAYERS - 1) * SUITS,
}


def history_file(folder: Path, count: int) -> Path:
    """One game a line, one hexadecimal byte an action."""
    path = folder / f"histories-{count}.txt"
    if not path.exists():
        path.write_text("\n".join(_history(game).hex() for game in games(folder, count)))
    return path


def _history(game: Game) -> bytes:
    """A deal's id is the card's identity, as we number it."""
    hands = [list(range(seat * HAND, (seat + 1) * HAND)) for seat in range(PLAYERS)]
    drawn = PLAYERS * HAND
    actions = bytearray(game.deck[:drawn])
    for turn, move in enumerate(game.moves):
        seat = turn % PLAYERS
        if move.is_clue:
            value = move.value - (move.kind == MoveKind.RANK_CLUE)
            actions.append(FIRST_ID[move.kind] + (move.target - seat - 1) % PLAYERS * SUITS + value)
            continue
        actions.append(FIRST_ID[move.kind] + hands[seat].index(move.target))
        hands[seat].remove(move.target)
        if drawn < len(game.deck) and turn + 1 < game.turns:
            hands[seat].append(drawn)
            actions.append(game.deck[drawn])
            drawn += 1
    return bytes(actions)
