"""The charts: the trend, the causes, each player's rates and the misread clues."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

import polars as pl
import streamlit as st
from shell.address import kept_choice
from shell.text import show_html

from hanabi_logs import stats
from hanabi_logs.stats import MEASURES, RATES, Season
from hanabi_logs.stats.players import MAX_PLAYERS, MIN_CLUES
from hanabi_logs.views import charts
from hanabi_logs.views.charges import APART_TITLE
from hanabi_logs.views.team_words import APART_NOTE, Row, interval_text, trend_caveats, value_text
from hanabi_logs.wording import counted
from team_page.headline import behind_measure
from team_page.turns import Lookup, figure, findings_where, open_turns

_MAX_CAUSES = 10
_APART = (
    '<b>{label}</b>, in {games}<br>{price} points a game <span class="hl-muted">({interval})</span>'
)


def show_trend(season: Season) -> None:
    offered = stats.summary(season).filter(pl.col("games") > 0)["measure"].to_list()
    card = st.card(
        "Trend", caption="Each band is the interval of a run of games.", key="panel-trend"
    )
    with card:
        name = st.selectbox(
            "Measure",
            offered,
            format_func=lambda name: MEASURES[name].label,
            label_visibility="collapsed",
            width=290,
            **kept_choice("measure", offered),
        )
        periods, measure = stats.trend(season, name), MEASURES[name]
        games = stats.game_by_game(season, name)
        if caveats := " ".join(trend_caveats(periods, games)):
            st.caption(caveats)
        figure(
            "trend",
            measure.label,
            charts.trend_chart(periods, games, measure.label, measure.unit),
            periods,
            charts.period_label,
            lambda row: behind_measure(season, name, row["first"], row["last"]),
        )


def show_causes(season: Season) -> None:
    cards = st.grid(2, min_column_width=380)
    with cards.container():
        with st.card("Luck against error", caption="Every point lost in play.", key="panel-luck"):
            _show_points(season, "luck", stats.luck_and_error(season), charts.account_label)
        if apart := stats.lost_apart(season).to_dicts():
            with st.card(APART_TITLE, key="panel-apart"):
                st.caption(APART_NOTE)
                for account in apart:
                    _show_apart(season, account)
    caption = "The moves that cost, with all they led to."
    with cards.card("By cause", caption=caption, key="panel-causes"):
        causes = stats.points_by_cause(season).head(_MAX_CAUSES)
        _show_points(season, "causes", causes, charts.cause_label)


def _show_points(
    season: Season, key: str, table: pl.DataFrame, label: Callable[[Row], str]
) -> None:
    def behind(row: Row) -> Lookup:
        group = {column: row[column] for column in ("account", "kind") if column in row}
        return findings_where(season, season.costly, **group)

    if table.is_empty():
        st.caption("No point was lost this way.")
    else:
        figure(key, "Points lost", charts.points_chart(table, label), table, label, behind)


@st.fragment
def _show_apart(season: Season, row: Row) -> None:
    label, account = charts.account_label(row), row["account"]
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        show_html(
            _APART,
            label=label,
            price=value_text(row["value"]),
            interval=interval_text(row),
            games=counted(row["games"], "game"),
        )
        if st.button("Show turns", key=f"apart-{account}", type="tertiary"):
            open_turns(label, findings_where(season, stats.charges_apart(season), account=account))


def show_rates(season: Season) -> None:
    def behind(row: Row) -> Lookup:
        mistakes = stats.mistakes_behind(season, row["rate"])
        return findings_where(season, mistakes, player=row["player"])

    st.caption(
        f"Up to {MAX_PLAYERS} regulars, by name and not by rank. "
        "Where two ranges overlap, take the difference for chance."
    )
    rates, cards = stats.player_rates(season), st.grid(len(RATES), min_column_width=280)
    for rate, title in RATES.items():
        table = rates.filter(pl.col("chances") > 0, rate=rate)
        if not table.is_empty():
            with cards.card(title, key=f"panel-rate-{rate}"):
                figure(rate, title, charts.rates_chart(table), table, itemgetter("player"), behind)


def show_misreads(season: Season) -> None:
    def behind(row: Row) -> Lookup:
        return partial(stats.misread_turns, season, row["giver"], row["receiver"])

    caption = (
        "Per cent of the clues whose response is known. It takes two to misread one, so this "
        f"accuses neither. A pair needs {MIN_CLUES} clues for a rate."
    )
    pairs = stats.misread_clues(season)
    with st.card("Misread clues", key="panel-misread"):
        st.caption(caption)
        if pairs.is_empty():
            st.caption("No clue has been read under conventions in these games.")
        else:
            figure(
                "misread",
                "Misread clues",
                charts.misread_chart(pairs),
                pairs,
                charts.pair_label,
                behind,
            )
