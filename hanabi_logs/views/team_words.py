"""The team's figures in words, the same on the page and in the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

import polars as pl

from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.rules import End
from hanabi_logs.stats import Account, Learning, Season
from hanabi_logs.stats.catalogue import IN_PROGRESS
from hanabi_logs.stats.causes import MIN_GAMES_TO_RECUR
from hanabi_logs.stats.charges import APART
from hanabi_logs.stats.learning import MAX_GAMES
from hanabi_logs.stats.outcomes import MIN_PERIOD_GAMES
from hanabi_logs.wording import counted, points_text

Row = Mapping[str, Any]

ACCOUNTS = {
    Account.MISTAKE: "Mistakes",
    Account.INACCURACY: "Inaccuracies",
    Account.GAMBLE: "Gambles",
    Account.FORCED: "Forced moves",
    Account.LUCK: "Bad luck",
    Account.UNCLASSIFIED: "Unclassified",
    Account.DISMISSED: "Dismissed",
    Account.DEAL: "The deal",
    Account.STOPPED: "Giving up or stopping",
    Account.FORFEIT: "Strike-outs",
    Account.UNATTRIBUTED: "Not placed",
}
COSTLIEST_TITLE = "The mistakes that cost most"
NONE_RECURS = (
    f"A kind of mistake is listed once it has come up in {MIN_GAMES_TO_RECUR} games or more, and "
    "has cost points or led to a strike-out. These games show none."
)
APART_NOTE = (
    "What was still within reach when a game was stopped or struck out. No move is charged with it."
)
UNDERSTOOD_NOTE = "Understood is out of the tries whose outcome the game shows."
NOTHING_TO_STUDY = "No convention was broken more than once, with a better move to practise."
ADVICE_IS_NO_BLAME = (
    "Advice, not blame: no convention was broken, but from the mover's seat another move was "
    "clearly worth more. None of these counts as a mistake."
)
TOO_FEW = "too few games for an interval"
_ENDINGS = {
    End.NORMAL.word: None,
    End.STRIKEOUT.word: "struck out",
    End.UNFINISHED.word: "in progress",
}


def value_text(value: float | None, unit: str = "") -> str:
    """`23.4`, `0.35`, `41%`."""
    if value is None:
        return "n/a"
    if unit:
        return f"{value:.{1 if 0 < value < 1 or 99 < value < 100 else 0}f}{unit}"
    return f"{value:.{2 if 0 < value < 1 else 1}f}"


def interval_text(row: Row, unit: str = "", scale: int = 1) -> str:
    """`20.1 to 22.3`, from a row's `low` and `high`."""
    if row["low"] is None:
        return TOO_FEW
    return f"{value_text(row['low'] * scale, unit)} to {value_text(row['high'] * scale, unit)}"


def share_text(row: Row) -> str:
    """`3 of 120`, from a rate's `events` and `chances`."""
    return f"{row['events']:,} of {row['chances']:,}"


def frequency_text(kind: Row) -> str:
    """How often a kind of finding came up and what it cost in all."""
    total = f"{kind['points']:,.0f} points" if kind["points"] >= 100 else None
    costly = f"{kind['costly']:,} of them costly, " if kind["costly"] < kind["times"] else ""
    text = (
        f"{counted(kind['times'], 'time')} in {counted(kind['games'], 'game')}, {costly}"
        f"for {total or points_text(kind['points'])} in all."
    )
    if kind["perfects_lost"]:
        text += f" It lost the perfect score in {counted(kind['perfects_lost'], 'game')}."
    if kind["strikeouts"]:
        text += f" It also had a part in {counted(kind['strikeouts'], 'strike-out')}."
    return text


def costly_text(row: Row) -> str:
    """`2 costly`: the findings that lost points, which may be fewer than a kind's times.

    A stop or a strike-out is counted in games.
    """
    if row["account"] in APART:
        return counted(row["games"], "game")
    return f"{row['costly']:,} costly"


def convention_label(name: str) -> str:
    """`Bluff (level 11)`."""
    words = str(convention_words(name))
    return words[0].upper() + words[1:]


def understood_text(convention: Row) -> str:
    return f"{share_text(convention)} understood" if convention["chances"] else "outcome not shown"


def record_text(convention: Row) -> str:
    """`Tried in 12 moves, and understood in 7. Broken in 2 mistakes.`"""
    tried, shown, sentences = convention["tried"], convention["chances"], []
    if tried:
        out_of = "" if shown == tried else f" of the {shown:,} with a clear outcome"
        understood = f", and understood in {convention['events']:,}{out_of}" if shown else ""
        sentences.append(f"Tried in {counted(tried, 'move')}{understood}.")
    if convention["mistakes"]:
        sentences.append(f"Broken in {counted(convention['mistakes'], 'mistake')}.")
    return " ".join(sentences)


def study_text(convention: Row) -> str:
    """`Broken in 7 mistakes, which lost 16 points.`, for a row of `Learning.to_study`."""
    lost = f", which lost {points_text(convention['points'])}" if convention["points"] else ""
    return f"Broken in {counted(convention['mistakes'], 'mistake')}{lost}."


def ending_text(game: Row) -> str | None:
    """`struck out at 17 points`, for a row of the catalogue that was not played out."""
    ending = _ENDINGS.get(game["end"], "stopped")
    return ending and f"{ending} at {points_text(game['stack_score'])}"


def undated_text(count: int) -> str:
    return f"Left out for want of a date: {counted(count, 'game')}."


def trend_caveats(periods: pl.DataFrame, games: pl.DataFrame) -> Iterator[str]:
    """Why the `trend` over these rows of `game_by_game` may look bare."""
    if len(periods) == 1:
        yield (
            f"There is one point, for {counted(len(games), 'game')}. A line takes "
            f"{2 * MIN_PERIOD_GAMES} games, as runs of fewer than {MIN_PERIOD_GAMES} differ "
            "mostly by chance."
        )
    if undated := games["played_at"].null_count():
        yield f"With no date in the log, and so in the order of import: {counted(undated, 'game')}."


def caveats(season: Season) -> Iterator[str]:
    """What a reader must know before trusting the season's figures."""
    yield from review_caveats(season)
    if in_progress := len(season.games.filter(IN_PROGRESS)):
        yield f"In progress, and so left out of the scores: {counted(in_progress, 'game')}."
    if season.games["perfect_score"].n_unique() > 1:
        yield "These games differ in their perfect score. Choose a variant to compare scores."


def learning_caveats(learning: Learning) -> Iterator[str]:
    if learning.is_cut:
        yield f"These are the latest {MAX_GAMES:,} games that were read under conventions."
    if unnamed := learning.games_without_tries:
        yield (
            f"No move has a convention in {counted(unnamed, 'game')}. If an earlier version "
            "reviewed them, review them again on the Games page."
        )


def review_caveats(season: Season) -> Iterator[str]:
    """Which of the season's games the review says less of."""
    if season.outdated:
        yield (
            f"Out of date: the review of {counted(len(season.outdated), 'game')}, made by an "
            "earlier version or before the team changed its conventions or corrections. "
            "The Games page brings reviews up to date."
        )
    if season.quick_games:
        yield (
            f"Imported quickly, with no ledger: {counted(season.quick_games, 'game')}. They count "
            "in the scores, but not in mistakes, causes or clues, until they are reviewed in full."
        )
    if unread := len(season.reviewed.filter(conventions="none")):
        yield (
            f"Read without conventions: {counted(unread, 'game')}. There no clue is judged, and "
            "only a provable error counts as a mistake."
        )
