"""The points that each player gives up a game: in all, by phase, by kind of move, and over time."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

import polars as pl
import streamlit as st
from shell.address import kept_choice
from shell.text import empty_state

from hanabi_logs.stats import GivenUp, Season
from hanabi_logs.stats.given_up import ALL, KINDS, PHASES
from hanabi_logs.views import charts
from hanabi_logs.views import given_up_words as words
from hanabi_logs.views.team_words import Row, trend_caveats
from team_page.turns import Lookup, figure


def show_given_up(season: Season) -> None:
    given_up = GivenUp(season)
    totals = given_up.by_player.filter(part=ALL)
    if totals.is_empty():
        empty_state("Too few games to say", words.TOO_FEW_GAMES)
        return
    st.caption(words.NO_BLAME)
    with st.card(words.TITLE, key="panel-given-up"):
        st.caption(words.BY_NAME)
        _show_ranges(given_up, "given-up", totals, itemgetter("player"))
    players = totals["player"].to_list()
    player = st.selectbox("Player in detail", players, width=290, **kept_choice("whose", players))
    cards = st.grid(2, min_column_width=280)
    for key, title, parts in (("phase", "By phase", PHASES), ("kind", "By kind of move", KINDS)):
        rows = given_up.by_player.filter(pl.col("part").is_in(parts), player=pl.lit(player))
        with cards.card(title, key=f"panel-given-up-{key}"):
            _show_ranges(given_up, f"given-up-{key}", rows, lambda row: words.PARTS[row["part"]])
    st.caption(words.PHASES_NOTE)
    _show_trend(given_up, player)


def _show_ranges(
    given_up: GivenUp, key: str, rows: pl.DataFrame, label: Callable[[Row], str]
) -> None:
    def behind(row: Row) -> Lookup:
        every_game = range(1, len(given_up.season.games) + 1)
        return partial(given_up.turns, row["player"], row["part"], every_game)

    figure(key, "Points given up", charts.given_up_chart(rows, label), rows, label, behind)


def _show_trend(given_up: GivenUp, player: str) -> None:
    def behind(run: Row) -> Lookup:
        return partial(given_up.turns, player, ALL, range(run["first"], run["last"] + 1))

    runs, games = given_up.trends.filter(player=pl.lit(player)), given_up.game_by_game(player)
    if runs.is_empty():
        st.caption(words.NO_TREND)
        return
    with st.card("Trend", key="panel-given-up-trend"):
        st.caption(
            " ".join(["Each band is the interval of a run of games.", *trend_caveats(runs, games)])
        )
        chart = charts.trend_chart(runs, games, words.TITLE, unit="")
        figure("given-up-trend", "Points given up", chart, runs, charts.period_label, behind)
