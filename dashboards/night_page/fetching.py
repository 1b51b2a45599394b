"""One button that fetches a team's new games, and then opens their evening."""

import polars as pl
import streamlit as st
from games_page import jobs
from games_page.dialogs import note_dialogs_closed
from games_page.following import show_jobs
from games_page.jobs import Job
from games_page.work import Download, Import
from shell.address import go_to
from shell.filters import all_games
from shell.library import cached_by_revision
from shell.text import plain
from streamlit.delta_generator import DeltaGenerator

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.stats import GameFilter, values_in
from hanabi_logs.wording import counted
from night_page.choosing import matching

_FETCH, _NAMES = "night-fetch", "night-names"
_NEWEST = 20  # more than an evening holds, and ten seconds at the server's pace


def offer_fetch(library: Library, place: DeltaGenerator) -> None:
    """The form goes into `place`, and the progress where the page has got to."""
    st.session_state.setdefault(_NAMES, ", ".join(_usual_names(library)))
    form = place.form("fetch", border=False, width="content")
    with form.container(horizontal=True, gap="xsmall"):
        names = st.text_input(
            "The team's names on hanab.live",
            placeholder="The team's names on hanab.live",
            label_visibility="collapsed",
            width=250,
            key=_NAMES,
            persist_state="session",
        )
        is_asked = st.form_submit_button("Fetch new games", type="primary")
    words = tuple(names.replace(",", " ").split())
    if is_asked and words:
        work = Import(Settings(), download=Download(words, _NEWEST, only_new=True))
        st.session_state[_FETCH] = jobs.start(f"New games of {', '.join(words)}", work)
    elif is_asked:
        st.warning("Type your team's names first, as in: Alice, Bob, Cathy.")
    note_dialogs_closed()
    show_jobs()


def open_fetched(library: Library) -> None:
    """If this tab's fetch has ended, turn to the evening of the latest game that it brought."""
    job: Job | None = st.session_state.get(_FETCH)
    if job is None or job.is_running:
        return
    del st.session_state[_FETCH]
    new = all_games(library).filter(pl.col("game_id").is_in(job.report.game_ids))
    if not (job.faults or job.notes or job.report.refused):
        jobs.close(job)
        news = f"Fetched {counted(len(new), 'new game')}." if len(new) else "There is no new game."
        st.toast(plain(" ".join([news, *job.report.notes[:1]])), duration="long")
    if not new.is_empty():
        # The site ignores the case of names, so the games say who the team is.
        team = tuple(values_in(new, "players").filter(games=len(new))["value"])
        latest = matching(library, GameFilter(players=team)).filter(game_id=new["game_id"][-1])
        go_to(player=team, evening=latest["evening"])


@cached_by_revision
def _usual_names(library: Library) -> list[str]:
    """The players of the latest game that came from a server, else those of a named team.

    Other games' names may be strangers' on the site.
    """
    games = library.scan("games").filter(pl.col("options").str.contains('"server"', literal=True))
    latest = games.select("players", "played_at").top_k(1, by="played_at").collect()
    if latest.is_empty():
        return next((list(team.players) for team in library.annotations.teams()), [])
    return list(latest["players"][0])
