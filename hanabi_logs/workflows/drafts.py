"""Saving a recorded game, so that one draft stays one game of the library however often it is."""

import re
from datetime import datetime
from itertools import count
from secrets import token_hex

import polars as pl

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import Game, HanabiLogsError
from hanabi_logs.views.board.record_sheet import RecordSheet, record_sheet
from hanabi_logs.views.board.requests import Draft
from hanabi_logs.views.board.reviewed import title_of
from hanabi_logs.workflows.recording import Recording

_SOURCE = "recorded "  # and the draft's id, by which a later save finds the game


def new_draft(recording: Recording, now: datetime) -> Draft:
    return Draft(token_hex(4), now.replace(microsecond=0), recording.text, revision=0)


def draft_title(draft: Draft, game: Game) -> str:
    return f"{title_of(game)}, {draft.started.day} {draft.started:%b %Y %H:%M}"


def sheet_of(draft: Draft) -> RecordSheet:
    recording = Recording.of(draft.text)
    title = draft_title(draft, recording.replay.game)
    return record_sheet(draft, recording.replay, title, recording.last_entry)


def recorded_game_ids(library: Library) -> list[str]:
    recorded = library.scan("games").filter(pl.col("source").str.starts_with(_SOURCE))
    return recorded.select("game_id").collect().to_series().to_list()


def save_draft(library: Library, draft: Draft, settings: Settings) -> str:
    """Add the game, in place of the draft's earlier save. Returns its id."""
    game = Recording.of(draft.text).game(_SOURCE + draft.id, draft.started.date())
    saved = library.scan("games").filter(source=game.source).select("game_id").collect()
    earlier = [
        game_id
        for game_id in saved["game_id"]
        if game_id != game.game_id and _is_same_deal(library.game(game_id), game)
    ]
    report = library.import_games([game], settings)
    if report.refusals:
        raise HanabiLogsError(report.refusals[0])
    for game_id in earlier:
        _hand_over(library, draft, library.game(game_id), game)
    if earlier:
        library.delete(earlier)
    if not library.annotations.title(game.game_id):
        library.annotations.rename(game.game_id, _unused(library, draft_title(draft, game)))
    return game.game_id


def _is_same_deal(one: Game, other: Game) -> bool:
    """A draft may have been mended, or have had another game pasted over it."""
    pairs = zip(one.cards, other.cards, strict=False)
    agree = [a == b for a, b in pairs if a is not None and b is not None]
    return 2 * sum(agree) >= len(agree)


def _hand_over(library: Library, draft: Draft, old: Game, new: Game) -> None:
    """Its tags, dismissals and comments, the corrections of moves that still stand, and any title
    that a user gave it.
    """
    annotations, old_id, new_id = library.annotations, old.game_id, new.game_id
    title = annotations.title(old_id)
    if title and re.sub(r" \(\d+\)$", "", title) != draft_title(draft, old):
        annotations.rename(new_id, title)
    for tag in annotations.tags().filter(game_id=old_id)["tag"]:
        annotations.tag([new_id], tag)
    for _, turn, kind in annotations.dismissed().filter(game_id=old_id).iter_rows():
        annotations.dismiss(new_id, turn, kind)
    for comment in annotations.comments(old_id):
        annotations.comment(new_id, min(comment.turn, new.turns), comment.text)
    for correction in annotations.last_word().corrections.get(old_id, ()):
        if old.moves[: correction.turn] == new.moves[: correction.turn]:
            library.correct(new_id, correction.turn, correction)


def _unused(library: Library, title: str) -> str:
    taken = set(library.annotations.titles()["title"])
    numbered = (f"{title} ({number})" if number > 1 else title for number in count(1))
    return next(option for option in numbered if option not in taken)
