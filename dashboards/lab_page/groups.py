"""The tab that compares a library's tagged groups of games."""

import polars as pl
import streamlit as st
from shell.address import kept, one_of, values_of
from shell.text import empty_state

from hanabi_logs.stats import lab
from hanabi_logs.stats.lab.groups import tag_counts
from hanabi_logs.views import lab_charts
from lab_page.study import Study
from lab_page.tables import show_table

_MOST_GROUPS = 6
_KINDS_CHARTED = 5


def show_groups(study: Study) -> None:
    tags = study.by_game(tag_counts)["tag"].to_list()
    if not tags:
        advice = "Tag games on the Games page, or with import --tag, and compare the tags here."
        empty_state("No finished game here has a tag", advice, page="games")
        return
    chosen = st.multiselect(
        "Tags to compare",
        tags,
        max_selections=_MOST_GROUPS,
        placeholder=f"The {_MOST_GROUPS} commonest" if len(tags) > _MOST_GROUPS else "All",
        **kept("tag", values_of("tag", one_of(tags))[:_MOST_GROUPS]),
    )
    shown = tuple(sorted(chosen or tags[:_MOST_GROUPS]))
    groups = study.by_game(lab.compare, tags=shown)
    valued = groups.filter(pl.col("valued_games") > 0)
    scoring, giving_up = st.columns(2, gap="large")
    scoring.subheader("Score", anchor=False)
    scoring.altair_chart(lab_charts.groups_chart(groups, "mean"))
    giving_up.subheader("Points given up a game", anchor=False)
    if valued.is_empty():
        giving_up.caption("No move here has a value. That takes a full review, with conventions.")
    else:
        giving_up.altair_chart(lab_charts.groups_chart(valued, "given_up"))
    st.caption(
        "Lines reach two standard errors either side. Points given up are how far the moves were "
        "behind the best ones from the mover's seat, so the deal's luck hardly counts. Compare "
        "groups that were reviewed under the same conventions. A game cut short gives up less."
    )
    if not valued.is_empty():
        _show_kinds(study.by_game(lab.given_up_by_move, tags=shown))
    show_table(groups)
    study.say_if_unfinished()


def _show_kinds(kinds: pl.DataFrame) -> None:
    if kinds.is_empty():
        return
    st.subheader("The moves that give them up", anchor=False)
    top = max(kinds["given_up"] + 2 * kinds["given_up_stderr"].fill_null(0))
    cards = st.grid(min(kinds["tag"].n_unique(), 3), min_column_width=280)
    for (tag,), theirs in kinds.group_by("tag", maintain_order=True):
        with cards.container(border=True):
            st.text(tag)
            st.altair_chart(lab_charts.kinds_chart(theirs.head(_KINDS_CHARTED), top))
