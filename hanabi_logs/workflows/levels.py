"""Reading a team's stored games for the level that they show."""

from collections.abc import Iterator, Sequence

from hanabi_logs.engine import Replay
from hanabi_logs.library import Library
from hanabi_logs.review.levels import Shown, shown_by


def shown_in(library: Library, game_ids: Sequence[str]) -> Iterator[tuple[str, Shown]]:
    """Each game's id, and what it shows under the team's corrections."""
    corrections = library.annotations.last_word().corrections
    for game in library.games(game_ids):
        yield game.game_id, shown_by(Replay(game), corrections.get(game.game_id, ()))
