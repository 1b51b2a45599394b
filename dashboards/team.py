"""The Team page: what the team keeps getting wrong, and how it is doing over time."""

import streamlit as st
from shell.filters import all_games, ask_filter
from shell.library import cached_by_revision, open_library
from shell.text import empty_state, use_style
from team_page.deals import show_same_deals
from team_page.figures import show_causes, show_misreads, show_rates, show_trend
from team_page.headline import show_habits, show_summary

from hanabi_logs.library import Library
from hanabi_logs.stats import GameFilter, Season
from hanabi_logs.views.team_words import caveats
from hanabi_logs.wording import counted


@cached_by_revision
def _season(library: Library, wanted: GameFilter) -> Season:
    return Season(library, wanted.apply(all_games(library)))


def _show(season: Season) -> None:
    st.caption(
        f"{counted(len(season.games), 'game')}. Ranges are 95% intervals. "
        "Click a figure to see its turns." + "".join(f"  \n{text}" for text in caveats(season))
    )
    has_ledger = not season.reviewed.is_empty()
    if has_ledger:
        show_habits(season)
    show_summary(season)
    show_trend(season)
    if has_ledger:
        show_causes(season)
        show_rates(season)
        show_misreads(season)
    show_same_deals(season)


use_style("team_page")
st.title("Team")
library = open_library()
if library.num_games:
    season = _season(library, ask_filter(library))
    if season.games.is_empty():
        empty_state("No game matches", "Take a filter away to see the team's figures.")
    else:
        _show(season)
else:
    empty_state(
        "No games to learn from yet",
        "Add a few games, and this page shows the habits that cost the team most, "
        "where its points go, and whose clues get misread.",
        page="games",
    )
