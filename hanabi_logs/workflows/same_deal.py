"""The best games that other teams played on a game's seed.

They are kept among the library's downloads and never in its tables, so no statistic counts them.
"""

import re
from hashlib import blake2b
from pathlib import Path

from hanabi_logs import formats
from hanabi_logs.engine import Replay
from hanabi_logs.formats.fetching import download_best_on_seed
from hanabi_logs.formats.fetching.history import Played
from hanabi_logs.formats.site_tags import tags_in
from hanabi_logs.library import Library
from hanabi_logs.rules import Game, HanabiLogsError
from hanabi_logs.views.board.same_deal import OtherGame
from hanabi_logs.wording import counted
from hanabi_logs.workflows.downloads import downloading

MOST_GAMES = 5
_SITE_SEED = re.compile(r"p\dv\d+[sel][A-Za-z0-9-]+")
_WAIT_SECONDS = 5  # for another download to end


def has_site_seed(game: Game) -> bool:
    return bool(_SITE_SEED.fullmatch(game.seed or ""))


def fetch_others(library: Library, game: Game) -> str:
    """Ask the server for them. Returns what the user should know, if anything."""
    if game.seed is None or not has_site_seed(game):
        raise HanabiLogsError("this game has no seed from hanab.live")
    path = library.path_to_change() / _file_of(game)

    def is_ours(row: Played) -> bool:
        return str(row.id) == game.source_id or set(row.players) == set(game.players)

    if not downloading.acquire(timeout=_WAIT_SECONDS):
        raise HanabiLogsError("another download is running; ask again when it has ended")
    try:
        report = download_best_on_seed(game.seed, path, count=MOST_GAMES, unless=is_ours)
    finally:
        downloading.release()
    if report.stopped:
        return f"The download stopped: {report.stopped}."
    if report.refusals:
        return f"Not fetched: {report.refusals[0]}"
    if not report.origins:
        return "No other team has played this deal."
    unfit = len(report.origins) - len(fetched_others(library, game))
    return f"Left out {counted(unfit, 'game')} with another deal, or unreadable." * (unfit > 0)


def fetched_others(library: Library, game: Game) -> list[OtherGame]:
    """The best first. It asks no server."""
    path = library.path / _file_of(game)
    if not (has_site_seed(game) and path.is_file()):
        return []
    pieces = (piece for piece in formats.scan(path) if isinstance(piece, formats.Piece))
    found = {other.replay.game.source_id: other for other in map(_read, pieces) if other}
    others = [other for other in found.values() if _is_by_others(other.replay.game, game)]
    return sorted(others, key=lambda other: -other.replay.outcome.score)[:MOST_GAMES]


def _read(piece: formats.Piece) -> OtherGame | None:
    try:
        return OtherGame(Replay(formats.decode(piece)), tags_in(piece))
    except HanabiLogsError:
        return None


def _is_by_others(theirs: Game, ours: Game) -> bool:
    """A seed is no proof of a deal: a log may keep its seed though its deck was changed."""
    return (
        theirs.deal_id == ours.deal_id
        and theirs.rules.starting_player == ours.rules.starting_player
        and theirs.source_id != ours.source_id
        and set(theirs.players) != set(ours.players)
    )


def _file_of(game: Game) -> Path:
    name = blake2b(str(game.seed).encode(errors="replace"), digest_size=8).hexdigest()
    return Path("downloads", f"seed-{name}.jsonl")
