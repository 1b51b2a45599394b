"""The conventions that the team tries, how well they are understood, and which to study next."""

from functools import partial

import polars as pl
import streamlit as st
from markupsafe import Markup
from shell.jargon import list_jargon
from shell.navigation import practice_url
from shell.text import empty_state, show_html

from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.stats import Learning, Season, tried_turns
from hanabi_logs.views import charts
from hanabi_logs.views import team_words as words
from hanabi_logs.views.team_words import Row
from team_page.turns import Lookup, figure, findings_where, open_turns, turn_link

_TURNS_NAMED = 3
_STUDY = '<b class="hl-explained">{name}</b> · {links}<br>{record} The costliest: {turns}'
_READ = Markup('<a href="{}" target="_blank" rel="noreferrer">Read the H-Group\'s page</a>')
_PRACTISE = Markup('<a href="{}">Practise</a>')


def show_learning(season: Season) -> None:
    learning = Learning(season)
    if caveats := " ".join(words.learning_caveats(learning)):
        st.caption(caveats)
    if learning.conventions.is_empty():
        empty_state("No convention to show", "The reviews of these games name none.")
        return
    cards = st.grid(2, min_column_width=380)
    with cards.container():
        with st.card("Study next", key="panel-study"):
            _show_study(learning)
        _show_broken(learning)
    with cards.container():
        _show_understood(learning)


def _show_study(learning: Learning) -> None:
    conventions = learning.to_study()
    if conventions.is_empty():
        st.caption(words.NOTHING_TO_STUDY)
    for row in conventions.iter_rows(named=True):
        with st.container(gap=None):
            _show_convention(row, _mistakes_against(learning, row))


def _show_convention(row: Row, mistakes: Lookup) -> None:
    show_html(
        _STUDY,
        name=_label(row),
        links=_links(row),
        record=words.study_text(row),
        turns=Markup(" · ").join(map(turn_link, mistakes(_TURNS_NAMED, 0).rows.to_dicts())),
    )
    key = f"study-{row['convention']}"
    if st.button(f"Show all {row['mistakes']:,} turns", key=key, type="tertiary"):
        open_turns(f"Broken: {_label(row)}", mistakes)


def _links(row: Row) -> Markup:
    page = convention_words(row["convention"]).link
    links = [_READ.format(page)] if page else []
    links.append(_PRACTISE.format(practice_url(convention=row["convention"])))
    return Markup(" · ").join(links)


def _mistakes_against(learning: Learning, row: Row) -> Lookup:
    return findings_where(learning.season, learning.mistakes, convention=row["convention"])


def _show_understood(learning: Learning) -> None:
    def behind(row: Row) -> Lookup:
        tries = learning.tries.filter(convention=row["convention"])
        return partial(tried_turns, learning.season, tries)

    tried = learning.conventions.filter(pl.col("tried") > 0)
    if not tried.is_empty():
        with st.card("Tried and understood", key="panel-understood"):
            st.caption(words.UNDERSTOOD_NOTE)
            figure("understood", "Tried", charts.understood_chart(tried), tried, _label, behind)
            list_jargon([_label(row) for row in tried.to_dicts()])


def _show_broken(learning: Learning) -> None:
    behind = partial(_mistakes_against, learning)
    broken = learning.conventions.filter(pl.col("mistakes") > 0)
    broken = broken.sort("mistakes", descending=True, maintain_order=True)
    if not broken.is_empty():
        with st.card("Broken", caption="The mistakes against each.", key="panel-broken"):
            figure("broken", "Broken", charts.broken_chart(broken), broken, _label, behind)
            list_jargon([_label(row) for row in broken.to_dicts()])


def _label(row: Row) -> str:
    return words.convention_label(row["convention"])
