"""What a team should talk over after an evening: its moments, its lessons and its best plays."""

from datetime import timedelta
from math import inf

import polars as pl

from hanabi_logs.stats.charges import MISTAKE, Account
from hanabi_logs.stats.players import regulars
from hanabi_logs.stats.season import Season

MAX_GAMES = 100  # of a larger selection, the latest
BREAK = timedelta(hours=6)  # between the starts of two games, it ends an evening
# How much there is to learn from a finding. Nothing can be learnt from the other accounts.
_INTEREST = {
    Account.MISTAKE: 1.0,
    Account.INACCURACY: 0.6,
    Account.GAMBLE: 0.5,
    Account.UNCLASSIFIED: 0.3,
    Account.FORCED: 0.1,
}
# Past this, a price tells more of the card that was lost than of the move.
_MOST_POINTS = 5
_ENDING_POINTS = 2  # what a part in ending a game early counts for, whatever that forfeited
# A row keeps this share of its worth for each trait that it shares with one already picked.
_REPEAT = 0.6
_INCIDENT_TURNS = 4  # moves that lie this close together are one story, which is told once
_CANDIDATES = 200
_CARDS_WORTH_PRAISE = 2


def with_evenings(games: pl.DataFrame) -> pl.DataFrame:
    """Rows of a catalogue, with their `evening`: the id of its first game.

    Among games with no date, an evening ends when half the players or more change.
    """
    is_dated, pause = pl.col("played_at").is_not_null(), pl.col("played_at").diff()
    table, before = pl.col("players"), pl.col("players").shift()
    stayed = table.list.set_intersection(before).list.len()
    is_new_table = 2 * stayed <= pl.max_horizontal(table.list.len(), before.list.len())
    is_first = pl.when(is_dated).then(pause >= BREAK).otherwise(is_new_table)
    first = pl.when(is_first.fill_null(True)).then("game_id").forward_fill()
    return games.with_columns(evening=first.over(is_dated))


def evenings(games: pl.DataFrame) -> pl.DataFrame:
    """One row per `evening` of `with_evenings`, the latest first: `games`, `began`, and the
    `title` of its first game.
    """
    rows = games.with_row_index("place").group_by("evening")
    summed = rows.agg(
        pl.col("place").max(),
        pl.col("title").first(),
        games=pl.len(),
        began=pl.col("played_at").min(),
    )
    return summed.sort("place", descending=True).drop("place")


def last_evening(games: pl.DataFrame) -> pl.DataFrame:
    """Of some rows of a catalogue, those of the last one's evening."""
    return with_evenings(games).filter(pl.col("evening") == pl.col("evening").last())


def moments(season: Season, count: int = 3) -> pl.DataFrame:
    """The rows of `season.charges` that are most worth discussing, the first of them most.

    The one that lost most points is always among them.
    """
    candidates, traits = _weighed(season).filter(pl.col("worth") > 0), ("number", "kind", "player")
    picked = _varied(candidates, count, *traits)
    if picked["points"].max() == candidates["points"].max():
        return picked
    ranked = candidates.sort("points", "worth", "number", "turn", descending=True)
    costliest = ranked.head(1).with_columns(worth=inf)
    return _varied(pl.concat([costliest, ranked.slice(1)]), count, *traits)


def lessons(season: Season) -> pl.DataFrame:
    """One row per regular `player`, with their `moves` and the `kind` of mistake that weighs most.

    It came up so many `times`, and the weightiest example is in `number` and `turn`. These four are
    null for a player who made no mistake.
    """
    mistakes = _weighed(season).filter(MISTAKE).sort("worth", "number", "turn", descending=True)
    kinds = mistakes.group_by("player", "kind").agg(
        pl.col("worth").sum().round(6), pl.col("number", "turn").first(), times=pl.len()
    )
    weightiest = kinds.sort("worth", "kind", descending=True).unique("player", keep="first")
    players = pl.DataFrame({"player": regulars(season.seats)}, {"player": pl.String})
    moves = season.seats.group_by("player").agg(pl.col("moves").sum())
    return (
        players.join(moves, on="player", maintain_order="left")
        .join(weightiest.drop("worth"), on="player", how="left", maintain_order="left")
        .filter(pl.col("moves") > 0)
    )


def best_plays(season: Season, count: int = 3) -> pl.DataFrame:
    """Sound clues that were understood and did most: `number`, `turn`, `player`, `convention`,
    `meant`, the `cards` that it got, and the `readers` who played blind into it.
    """
    games = season.reviewed.select("game_id", "number", "players")
    turns = season.library.scan("turns", games["game_id"]).collect()
    gains = turns.select(
        "game_id", "turn", "convention", gotten=pl.col("cards_gotten").diff().over("game_id")
    )
    clues = (
        season.library.scan("clues", games["game_id"])
        .filter(verdict="sound", response="understood")
        .collect()
        .join(games, on="game_id")
        .join(season.charges, on=["number", "turn"], how="anti")
        .join(gains, on=["game_id", "turn"])
    )
    blind = pl.col("blind_plays").list.len()
    is_fix = pl.col("reading") == "fix"
    praised = (
        clues.join(_readers(clues, turns), on=["game_id", "turn"], how="left")
        .with_columns(pl.col("readers").fill_null([]), cards=pl.col("gotten") + blind)
        .filter(pl.col("readers").list.len() == blind)
        .filter(is_fix | (blind > 0) | (pl.col("cards") >= _CARDS_WORTH_PRAISE))
        .select(
            *("number", "turn", "convention", "meant", "cards"),
            pl.col("readers").list.unique(maintain_order=True),
            player=pl.col("players").list.get("giver"),
            # A blind play and a fix each take more seeing than a clue on a card that can play.
            worth=pl.col("cards") + 2 * (blind + is_fix),
        )
    )
    return _varied(praised, count, "number", "convention", "player")


def _readers(clues: pl.DataFrame, turns: pl.DataFrame) -> pl.DataFrame:
    """By `game_id` and `turn`, who made each of the blind plays that a clue asked for."""
    plays = turns.filter(action="play", misplayed=False)
    return (
        clues.select("game_id", "turn", "players", target="blind_plays")
        .explode("target")
        .join(
            plays.select("game_id", "target", "seat"), ["game_id", "target"], maintain_order="left"
        )
        .group_by("game_id", "turn")
        .agg(readers=pl.col("players").list.get("seat"))
    )


def _weighed(season: Season) -> pl.DataFrame:
    """`season.charges`, with each one's `worth` as a topic, and if its game then `was_given_up`."""
    interest = pl.col("account").replace_strict(_INTEREST, default=0, return_dtype=pl.Float64)
    harm = pl.col("points").clip(0, _MOST_POINTS) + pl.col("lost_perfect") + pl.col("effects")
    # A team that gives up nearly always does so within a round of what went wrong.
    stops = season.charges.filter(account=Account.STOPPED.value)
    last_rounds = season.games.join(stops, on="number", how="semi").select(
        "number", last_round=pl.col("turns") - pl.col("num_players")
    )
    was_given_up = (pl.col("turn") > pl.col("last_round")).fill_null(False)
    ended_it = (pl.col("forfeit") > 0) | was_given_up
    worth = interest * (harm + _ENDING_POINTS * ended_it + MISTAKE)
    moves = season.charges.drop_nulls("seat").join(last_rounds, on="number", how="left")
    return moves.with_columns(worth=worth.round(6), was_given_up=was_given_up).drop("last_round")


def _varied(rows: pl.DataFrame, count: int, *traits: str) -> pl.DataFrame:
    """The rows of most `worth`, but not the same story three times. Ties go to the later row."""
    order = ("worth", "number", "turn")
    left, picked = rows.top_k(_CANDIDATES, by=order), rows.clear()
    while len(picked) < count and not left.is_empty():
        left = left.sort(order, descending=True)
        picked, left = pl.concat([picked, left.head(1)], how="vertical_relaxed"), left.slice(1)
        shared = pl.sum_horizontal(pl.col(t).eq_missing(pl.lit(picked[t][-1])) for t in traits)
        is_near = (pl.col("turn") - picked["turn"][-1]).abs() <= _INCIDENT_TURNS
        left = left.filter(~is_near | (pl.col("number") != picked["number"][-1]))
        left = left.with_columns(pl.col("worth") * _REPEAT**shared)
    return picked.drop("worth")
