"""The Team page: what the team keeps getting wrong, and how it is doing over time."""

from functools import partial

import streamlit as st
from shell.address import show_open_tab
from shell.filters import all_games, ask_filter
from shell.jargon import explain_jargon
from shell.library import cached_by_revision, open_library
from shell.text import empty_state, use_style
from team_page.coaching import show_coaching
from team_page.deals import show_same_deals
from team_page.figures import show_causes, show_misreads, show_rates, show_trend
from team_page.given_up import show_given_up
from team_page.headline import show_advice, show_costliest, show_summary
from team_page.learning import show_learning

from hanabi_logs.library import Library
from hanabi_logs.stats import GameFilter, Season
from hanabi_logs.stats.coaching import Coaching, teams_to_coach
from hanabi_logs.views.team_words import caveats
from hanabi_logs.wording import counted


@cached_by_revision
def _season(library: Library, wanted: GameFilter) -> Season:
    return Season(library, wanted.apply(all_games(library)))


@cached_by_revision
def _teams_to_coach(library: Library, wanted: GameFilter) -> list[Coaching]:
    return teams_to_coach(_season(library, wanted))


def _show(season: Season, teams: list[Coaching]) -> None:
    st.caption(
        f"{counted(len(season.games), 'game')}. Ranges are 95% intervals. "
        "Click a figure to see its turns." + "".join(f"  \n{text}" for text in caveats(season))
    )
    if teams:
        show_coaching(teams)
    if not season.reviewed.is_empty():
        show_costliest(season)
    show_summary(season)
    _show_views(season)


@st.fragment
def _show_views(season: Season) -> None:
    st.header("A closer look", anchor=False)
    views = {
        "Causes": show_causes,
        "Missed chances": show_advice,
        "Learning": show_learning,
        "Trend": show_trend,
        "Players": show_rates,
        "Points given up": show_given_up,
        "Misread clues": show_misreads,
        "Same deal": show_same_deals,
    }
    if season.reviewed.is_empty():
        views = {name: views[name] for name in ("Trend", "Same deal")}
    show_open_tab("view", {label: partial(show, season) for label, show in views.items()})


use_style("team_page")
st.title("Team")
library = open_library()
if library.num_games:
    wanted = ask_filter(library, resets=("deal", "compare", "whose", "coached"))
    season = _season(library, wanted)
    if season.games.is_empty():
        empty_state("No game matches", "Take a filter away to see the team's figures.")
    else:
        _show(season, _teams_to_coach(library, wanted))
        explain_jargon(library, ".hl-takeaway > :is(h3, p), .hl-turns p")
else:
    empty_state(
        "No games to learn from yet",
        "Add a few games, and this page shows the mistakes that cost the team most, "
        "where its points go, and whose clues get misread.",
        page="games",
    )
