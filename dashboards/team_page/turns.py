"""From a figure to the turns behind it."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import TypeAlias

import polars as pl
import streamlit as st
from markupsafe import Markup
from shell.navigation import turn_url
from shell.text import plain

from hanabi_logs.stats import CitedFindings, Season, finding_turns
from hanabi_logs.views.charts import PICK, ROW, Chart
from hanabi_logs.views.team_words import Row

Lookup: TypeAlias = Callable[[int, int], CitedFindings]  # by limit and skip
_PER_PAGE = 20
_ITEM = Markup('<li>{link}<span class="hl-muted">{date}</span><p>{text}</p></li>')


def findings_where(season: Season, charges: pl.DataFrame, **equal_to: object) -> Lookup:
    """Looks up those of the charges whose columns have these values."""
    tests = [pl.col(column) == pl.lit(value) for column, value in equal_to.items()]
    return partial(finding_turns, season, charges.filter(tests) if tests else charges)


def turn_link(row: Row) -> Markup:
    """To the review of a row of some `CitedFindings`."""
    where = f"{row['title']}, turn {row['turn']}" if row["turn"] else row["title"]
    return Markup('<a href="{}">{}</a>').format(turn_url(row["game_id"], row["turn"]), where)


def turn_list(evidence: CitedFindings) -> Markup:
    """Each turn as a link to its review, over what the review says of it."""
    items = (
        _ITEM.format(
            link=turn_link(row),
            date=f" · {row['played_at']:%d %b %Y}" if row["played_at"] else "",
            text=(row["text"] or "").removeprefix(f"Turn {row['turn']}: "),
        )
        for row in evidence.rows.iter_rows(named=True)
    )
    return Markup('<ul class="hl-turns">{}</ul>').format(Markup().join(items))


def open_turns(title: str, lookup: Lookup) -> None:
    """List the turns in a panel beside the page."""

    @st.dialog(plain(title), width="medium", position="right")
    def panel() -> None:
        total = lookup(0, 0).total
        st.caption(f"{total:,} in all." if total else "There are none.")
        listing = st.container()
        page = st.pagination(ceil(total / _PER_PAGE)) if total > _PER_PAGE else 1
        listing.html(turn_list(lookup(_PER_PAGE, (page - 1) * _PER_PAGE)))

    panel()


@st.fragment
def figure(
    key: str,
    title: str,
    chart: Chart,
    table: pl.DataFrame,
    label: Callable[[Row], str],
    behind: Callable[[Row], Lookup],
) -> None:
    """A chart of a table whose rows lead to their turns: by a click, or by a menu for keyboards."""
    rows = table.to_dicts()
    # A chart under a new key has forgotten its selection, so the same row can be clicked again.
    clicks = st.session_state.setdefault(f"{key}-clicks", 0)
    event = st.session_state.get(f"{key}-{clicks}")
    picked = event["selection"][PICK] if event else None
    if picked:
        clicks = st.session_state[f"{key}-clicks"] = clicks + 1
    with st.container(key=f"figure-{key}", gap=None):
        st.altair_chart(
            chart, width="stretch", key=f"{key}-{clicks}", on_select="rerun", selection_mode=PICK
        )
        chosen = st.menu_button(
            "Show turns",
            range(len(rows)),
            format_func=lambda number: plain(label(rows[number])),
            key=f"{key}-menu",
            type="tertiary",
        )
    number = picked[0][ROW] if picked else chosen
    if number is not None and number < len(rows):
        open_turns(f"{title}: {label(rows[number])}", behind(rows[number]))
