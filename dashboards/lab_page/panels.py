"""The tabs that show a study. Only the open one is worked out."""

from functools import partial

import polars as pl
import streamlit as st
from shell.address import kept_choice, show_open_tab

from hanabi_logs.stats import lab
from hanabi_logs.stats.lab.overview import commonest
from hanabi_logs.views import lab_charts
from lab_page.groups import show_groups
from lab_page.study import Study
from lab_page.tables import show_table

_MOST_CHARTED = 12
_MOST_LISTED = 200
_ROWS = ("team", "agent")
_SCORINGS = {"mean": "As logged", "strict_mean": "Strict", "lenient_mean": "Lenient"}
_METRICS = {
    "communicativeness": ("Communicativeness", "The share of turns with a token spent on a clue."),
    "information_per_play": ("Information per play", "Colour and rank clued: from 0 to 2."),
    "action_entropy": ("Action entropy", "How varied the moves are, in bits."),
}


def show(study: Study, *, has_tags: bool) -> None:
    panels = {
        "Scores": _scores,
        **({"Groups": show_groups} if has_tags else {}),
        "Cross-play": _cross_play,
        "Responses": _responses,
        "Behaviour": _behaviour,
    }
    show_open_tab("view", {label: partial(panel, study) for label, panel in panels.items()})


def _scores(study: Study) -> None:
    study.say_if_unfinished()
    if study.by_game(lab.scores).is_empty():
        return
    by = st.radio(
        "One row for each",
        _ROWS,
        format_func=str.title,
        horizontal=True,
        **kept_choice("by", _ROWS),
    )
    distribution = study.by_game(lab.score_distribution, by=by)
    charted = _charted(distribution, by)
    st.altair_chart(lab_charts.distribution_chart(charted, by))
    show_table(commonest(study.by_game(lab.scores, by=by), by, count=_MOST_LISTED))
    st.caption(
        "The mean follows each log's own rules. Strict scoring gives a strike-out 0; "
        "lenient scoring counts the stacks, however the game ended."
    )


def _cross_play(study: Study) -> None:
    cells = study.by_game(lab.cross_play)
    study.say_if_unfinished()
    if cells.is_empty():
        st.caption("No finished game here has an agent in just one seat, or in all of them.")
        return
    figure = st.radio(
        "Scoring",
        list(_SCORINGS),
        format_func=_SCORINGS.__getitem__,
        horizontal=True,
        **kept_choice("scoring", _SCORINGS),
    )
    charted = _charted(cells, "agent", "partners")
    if set(charted["partners"]) <= set(cells["agent"]):
        with st.container(key="scrolling-cross-play"):
            st.altair_chart(lab_charts.cross_play_chart(charted, figure), width="content")
        st.caption("Mean scores. Where row and column are the same agent, it played with itself.")
    else:
        st.altair_chart(lab_charts.pairings_chart(charted, figure))
        st.caption("Mean scores of each agent, with these partners in the other seats.")
    show_table(charted)


def _responses(study: Study) -> None:
    cells = study.by_move(lab.action_response)
    if cells.is_empty():
        st.caption("No game here has two moves.")
        return
    pairs = cells.group_by("agent", "responder").agg(pl.sum("count"))
    ranked = pairs.sort("count", "agent", "responder", descending=[True, False, False])
    named = {"{}, then {}".format(*pair): pair for pair in ranked.head(_MOST_LISTED).rows()}
    name = st.selectbox(
        "Who moves, and who moves next",
        list(named),
        format_func=lambda name: "{}, then {}: {:,} times".format(*named[name]),
        width=420,
        **kept_choice("pair", named),
    )
    agent, responder, _ = named[name]
    theirs = cells.filter(agent=agent, responder=responder)
    with st.container(key="scrolling-responses"):
        st.altair_chart(lab_charts.response_chart(theirs), width="content")
    st.caption(
        "A stronger colour means a likelier response to that row's action. "
        "Slot 1 is the newest card; +1 is a clue to the next seat."
    )
    study.say_if_partial()


def _behaviour(study: Study) -> None:
    agents = study.by_move(lab.behaviour)
    if agents.is_empty():
        st.caption("No game here has a move.")
        return
    charted = _charted(agents, "agent")
    for column, metric in zip(st.columns(len(_METRICS), gap="large"), _METRICS, strict=True):
        title, meaning = _METRICS[metric]
        column.subheader(title, anchor=False)
        column.caption(meaning)
        column.altair_chart(lab_charts.metric_chart(charted, metric))
    st.subheader("Coordination", anchor=False)
    st.caption(
        "How much a move tells of the next player's, in bits. Few games inflate it, so read it "
        "against the same figure with the responses shuffled."
    )
    show_table(commonest(study.by_move(lab.coordination), "agent", count=_MOST_LISTED, by="pairs"))
    study.say_if_partial()


def _charted(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
    kept = commonest(table, *columns, count=_MOST_CHARTED)
    if len(kept) < len(table):
        st.caption(f"Showing the {_MOST_CHARTED} with the most games.")
    return kept
