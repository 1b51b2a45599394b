"""The night's figures, put into words."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import polars as pl

from hanabi_logs.engine import Replay, State
from hanabi_logs.library import Library
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.rules import End, Game
from hanabi_logs.stats import Season, finding_turns, values_in
from hanabi_logs.stats.night import MAX_GAMES, best_plays, lessons, moments
from hanabi_logs.views.board.lines import link_to
from hanabi_logs.views.team_words import Row, ending_text, review_caveats, value_text
from hanabi_logs.wording import counted, listed

_MAX_RESULTS = 12
_MAX_NAMES = 6
MOMENTS, LESSONS, PLAYS = "Worth talking over", "One thing to work on", "Best plays"
COMMENT = "Our comment:"
NO_MOMENTS = "The review found nothing to argue about."
NO_PLAYS = "No clue stood out: none that was sound and understood got two cards or made a fix."


class Spot(NamedTuple):
    """A game, or one of its turns."""

    game: Game
    title: str
    turn: int | None = None

    def __str__(self) -> str:
        return f"{self.title}, turn {self.turn}" if self.turn else self.title

    def site_url(self) -> str | None:
        """On hanab.live, for those who read of the night away from the dashboard."""
        return link_to(self.game, before_turn=self.turn)


class GameResult(NamedTuple):
    spot: Spot
    score: int
    perfect_score: int
    was_played_out: bool
    facts: list[str]


class KeyMoment(NamedTuple):
    spot: Spot
    heading: str
    verdict: str
    text: str
    comments: list[str]  # the team's own, on that turn
    after: State  # the move; the position to draw is the one before it


class Lesson(NamedTuple):
    """Without a `kind` of mistake, it only says that there was none."""

    player: str
    heading: str
    text: str = ""
    kind: str | None = None
    spot: Spot | None = None


class Play(NamedTuple):
    spot: Spot
    heading: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Night:
    title: str
    summary: str
    caveats: list[str]
    results: list[GameResult]
    has_ledger: bool  # without one, there are only results
    moments: list[KeyMoment]
    lessons: list[Lesson]
    plays: list[Play]


def night_of(library: Library, games: pl.DataFrame) -> Night:
    """`games` are some rows of the catalogue, at least one."""
    season = Season(library, games.tail(MAX_GAMES))
    teller, caveats = _Teller(season), list(review_caveats(season))
    if len(games) > MAX_GAMES:
        caveats.insert(0, f"These are the latest {MAX_GAMES} of {len(games):,} games.")
    if len(games) > _MAX_RESULTS:
        caveats.append(f"The results of the latest {_MAX_RESULTS} are listed.")
    chosen = moments(season)
    return Night(
        title=_title(season.games),
        summary=_summary(season.games),
        caveats=caveats,
        results=[teller.result(game) for game in season.games.tail(_MAX_RESULTS).to_dicts()],
        has_ledger=not season.reviewed.is_empty(),
        moments=[teller.moment(chosen[index]) for index in range(len(chosen))],
        lessons=[teller.lesson(row) for row in lessons(season).to_dicts()],
        plays=[teller.play(row) for row in best_plays(season).to_dicts()],
    )


def _title(games: pl.DataFrame) -> str:
    """`Alice, Bob and Cathy, 6 Nov 2026`."""
    names = values_in(games, "players")["value"].to_list()
    if len(names) > _MAX_NAMES:
        names[_MAX_NAMES - 1 :] = [f"{len(names) - _MAX_NAMES + 1:,} others"]
    dates = games["played_at"].drop_nulls()
    if dates.is_empty():
        return listed(names)
    # An evening that runs past midnight goes by the day on which it began.
    ends = (dates[0], dates[-1]) if (dates[-1] - dates[0]).days else (dates[0],)
    return f"{listed(names)}, {' to '.join(f'{day:%d %b %Y}' for day in ends)}"


def _summary(games: pl.DataFrame) -> str:
    played_out = games.filter(end=End.NORMAL.word)
    struck_out = len(games.filter(end=End.STRIKEOUT.word))
    in_progress = len(games.filter(end=End.UNFINISHED.word))
    counts = {
        "perfect": len(games.filter(pl.col("score") == pl.col("perfect_score"))),
        "struck out": struck_out,
        "stopped": len(games) - len(played_out) - struck_out - in_progress,
        "in progress": in_progress,
    }
    parts = [f"{count} {what}" for what, count in counts.items() if count]
    text = f"{counted(len(games), 'game')}{': ' * bool(parts)}{', '.join(parts)}."
    if len(played_out) > 1 and played_out["perfect_score"].n_unique() == 1:
        mean = value_text(played_out.select(pl.col("score").mean()).item())
        which = "" if len(played_out) == len(games) else f" of the {len(played_out)} played out"
        text += f" The mean score{which} was {mean}."
    return text


class _Teller:
    """Words the rows of `stats.night`, which name their games by `number`."""

    def __init__(self, season: Season) -> None:
        self._season = season
        self._game = cache(season.library.game)
        self._mistakes = dict(season.reviewed.select("number", "mistakes").iter_rows())
        games = season.games.tail(_MAX_RESULTS)
        self._tables_differ = games["players"].list.sort().n_unique() > 1
        self._variants_differ = games["variant"].n_unique() > 1

    def result(self, game: Row) -> GameResult:
        mistakes = self._mistakes.get(game["number"])
        facts = (
            ", ".join(game["players"]) if self._tables_differ else None,
            game["variant"] if self._variants_differ else None,
            ending_text(game),
            "no mistake" if mistakes == 0 else mistakes and counted(mistakes, "mistake"),
        )
        return GameResult(
            spot=self._spot(game["number"]),
            score=game["score"],
            perfect_score=game["perfect_score"],
            was_played_out=game["end"] == End.NORMAL.word,
            facts=[fact for fact in facts if fact],
        )

    def moment(self, charge: pl.DataFrame) -> KeyMoment:
        row = charge.row(0, named=True)
        spot = self._spot(row["number"], row["turn"])
        text = finding_turns(self._season, charge, limit=1).rows["text"].item()
        game = self._row(row["number"])
        if row["was_given_up"]:
            text += f" The game was stopped after turn {game['turns']}."
        comments = self._season.library.annotations.comments(game["game_id"])
        return KeyMoment(
            spot=spot,
            heading=kind_words(row["kind"]).title,
            verdict=row["account"],
            text=text.removeprefix(f"Turn {spot.turn}: "),
            comments=[comment.text for comment in comments if comment.turn == spot.turn],
            after=Replay(spot.game).states[row["turn"]],
        )

    def lesson(self, row: Row) -> Lesson:
        if row["kind"] is None:
            return Lesson(row["player"], f"No mistake found in {counted(row['moves'], 'move')}")
        words = kind_words(row["kind"])
        times = {1: "once", 2: "twice"}.get(row["times"], f"{row['times']} times")
        spot = self._spot(row["number"], row["turn"])
        return Lesson(row["player"], f"{words.title}, {times}", words.advice, row["kind"], spot)

    def play(self, row: Row) -> Play:
        name = convention_words(row["convention"]).title if row["convention"] else "clue"
        gain = f", for {row['cards']} cards" if row["cards"] > 1 else ""
        # The heading names the convention, with which the review's sentence begins.
        gist = row["meant"].split(": ", 1)[-1]
        gist = f"It{gist.removeprefix('it')}" if gist.startswith("it ") else gist
        if row["readers"]:
            gist += f" Well read by {listed(row['readers'])}."
        elif row["cards"] > 1:
            gist += f" It touched {row['cards']} needed cards at once."
        spot = self._spot(row["number"], row["turn"])
        return Play(spot, f"{row['player']}'s {name}{gain}", gist)

    def _spot(self, number: int, turn: int | None = None) -> Spot:
        game = self._row(number)
        return Spot(self._game(game["game_id"]), game["title"], turn)

    def _row(self, number: int) -> Row:
        return self._season.games.row(number - 1, named=True)
