"""The Conventions page: name a team, and say what it plays."""

import streamlit as st
from conventions_page.editing import edit_team, games_of
from conventions_page.pieces import show_pieces
from shell.address import kept_choice
from shell.dialogs import note_dialogs_closed
from shell.following import show_jobs
from shell.library import is_read_only, open_library
from shell.text import empty_state
from shell.updating import offer_update, outdated_reviews

from hanabi_logs.conventions.profiles import NONE
from hanabi_logs.library import Outdated
from hanabi_logs.wording import counted

NEW = NONE  # no team can have this name

st.title("Conventions")
library = open_library()
note_dialogs_closed()
teams = {team.name: team for team in library.annotations.teams()}
if is_read_only() and not teams:
    empty_state("No team has been named", "This dashboard is read-only, so none can be.")
    st.stop()
st.caption(
    "Name a team once. A game whose players all belong to it is then reviewed by its conventions, "
    "here and on the command line, unless you ask for others."
)
team = None
if teams:
    options = [*teams] if is_read_only() else [*teams, NEW]
    chosen = st.selectbox(
        "Team",
        options,
        format_func=lambda name: "+ New team" if name == NEW else name,
        width=400,
        **kept_choice("team", options),
    )
    team = teams.get(chosen)
if not is_read_only():
    with st.container():
        show_jobs()
        offer_update(
            {i: why for i, why in outdated_reviews(library).items() if why is Outdated.TEAM}
        )
    edit_team(library, team)
elif team:
    games = counted(len(games_of(library, team.players)), "game")
    st.text(f"{', '.join(team.players)}: {games}. Based on {team.base}.")
    show_pieces(team)
