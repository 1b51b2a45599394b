"""The top of the page: the costliest mistakes, and the summary. Advice has the same cards."""

from functools import partial

import polars as pl
import streamlit as st
from shell.navigation import practice_url
from shell.text import empty_state, show_html

from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.rules import Verdict
from hanabi_logs.stats import (
    INACCURACY,
    MEASURES,
    MISTAKE,
    Season,
    costliest_mistakes,
    endgame_advice,
    games_behind,
    summary,
    whole_games,
)
from hanabi_logs.views.team_words import (
    ADVICE_IS_NO_BLAME,
    COSTLIEST_TITLE,
    NONE_RECURS,
    Row,
    frequency_text,
    interval_text,
    value_text,
)
from hanabi_logs.wording import counted
from team_page.turns import Lookup, findings_where, open_turns, turn_list

_EXAMPLES = 2
_CARDS_ACROSS = 3
_CARD = """
<div class="hl-takeaway">
  <h3>{title}</h3>
  <p><b class="hl-price">{price}</b> points a game <span class="hl-muted">({interval})</span></p>
  <p>{frequency} {advice}</p>
  {examples}
</div>
"""
_PRACTISE = '<a href="{url}">Practise these moves</a>'
_TILE = """
<div class="hl-tile">
  <div class="hl-muted">{label}</div>
  <b>{value}</b>
  <div class="hl-muted">{interval}<br>{games}</div>
</div>
"""


def show_costliest(season: Season) -> None:
    st.header(COSTLIEST_TITLE, anchor=False)
    costliest = costliest_mistakes(season)
    if costliest.is_empty():
        empty_state("No costly mistake has recurred", NONE_RECURS)
        return
    if len(costliest) > 1:
        st.caption("Where their ranges overlap, their order may be chance.")
    _show_cards(season, costliest, season.charges.filter(MISTAKE), "mistake")


def show_advice(season: Season) -> None:
    kinds = endgame_advice(season)
    if kinds.is_empty():
        empty_state("No advice so far", "In these games, no other move was clearly worth more.")
        return
    st.caption(ADVICE_IS_NO_BLAME)
    show_html(_PRACTISE, url=practice_url(verdict=Verdict.INACCURACY))
    _show_cards(season, kinds, season.charges.filter(INACCURACY), "advice")


def show_summary(season: Season) -> None:
    st.header("How it is going", anchor=False)
    tiles = st.grid(len(MEASURES), min_column_width=140)
    for row in summary(season).filter(pl.col("games") > 0).iter_rows(named=True):
        with tiles.container(border=True, height="stretch", key=f"panel-{row['measure']}"):
            _show_tile(season, row)


def behind_measure(season: Season, measure: str, first: int, last: int) -> Lookup:
    """The mistakes or games that a measure counts, from one game of the season to another."""
    within = pl.col("number").is_between(first, last)
    if MEASURES[measure].needs_ledger:
        return findings_where(season, season.charges.filter(MISTAKE, within))
    return partial(whole_games, games_behind(season, measure).filter(within))


def _show_cards(season: Season, kinds: pl.DataFrame, charges: pl.DataFrame, name: str) -> None:
    cards = st.grid(min(len(kinds), _CARDS_ACROSS), min_column_width=280)
    for row in kinds.iter_rows(named=True):
        key = f"{name}-{row['kind']}"
        with cards.container(border=True, height="stretch", key=f"panel-{key}"):
            _show_card(row, findings_where(season, charges, kind=row["kind"]), key)


@st.fragment
def _show_card(row: Row, lookup: Lookup, key: str) -> None:
    words = kind_words(row["kind"])
    show_html(
        _CARD,
        title=words.title,
        price=value_text(row["value"]),
        interval=interval_text(row),
        frequency=frequency_text(row),
        advice=words.advice,
        examples=turn_list(lookup(_EXAMPLES, 0)),
    )
    if st.button(f"All {row['times']:,} turns" if row["times"] > 1 else "The turn", key=key):
        open_turns(words.title, lookup)


@st.fragment
def _show_tile(season: Season, row: Row) -> None:
    measure = row["measure"]
    show_html(
        _TILE,
        label=row["label"],
        value=value_text(row["value"], row["unit"]),
        interval=interval_text(row, row["unit"]),
        games=f"over {counted(row['games'], 'game')}",
    )
    label = "Show turns" if MEASURES[measure].needs_ledger else "Show games"
    if st.button(label, key=f"tile-{measure}", type="tertiary"):
        open_turns(row["label"], behind_measure(season, measure, 1, len(season.games)))
