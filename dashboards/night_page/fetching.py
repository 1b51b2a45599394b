"""One button that fetches a team's new games, and then opens their evening."""

from collections.abc import Sequence

import polars as pl
import streamlit as st
from shell.address import go_to
from shell.dialogs import note_dialogs_closed
from shell.filters import all_games
from shell.following import show_jobs
from shell.library import cached_by_revision
from shell.text import plain
from streamlit.delta_generator import DeltaGenerator

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.stats import values_in
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.reviewing import Import
from hanabi_logs.workflows.team_download import TeamDownload, usual_names

_FETCH, _NAMES = "night-fetch", "night-names"
_usual_names = cached_by_revision(usual_names)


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
        work = Import(Settings(), download=TeamDownload(words))
        st.session_state[_FETCH] = (
            words,
            jobs.start(library, f"New games of {', '.join(words)}", work),
        )
    elif is_asked:
        st.warning("Type your team's names first, as in: Alice, Bob, Cathy.")
    note_dialogs_closed()
    show_jobs()


def open_fetched(library: Library) -> None:
    """If this tab's fetch has ended, turn to the evening of the latest game that it brought."""
    words, job = st.session_state.get(_FETCH, ((), None))
    if job is None or job.is_running:
        return
    del st.session_state[_FETCH]
    if not (job.faults or job.notes or job.report.refused):
        jobs.close(job)
        st.toast(plain(" ".join([job.summary(job.report), *job.report.notes[:1]])), duration="long")
    new = all_games(library).filter(pl.col("game_id").is_in(job.report.game_ids))
    if not new.is_empty():
        go_to(player=_as_in_library(library, words), evening=[new["game_id"][-1]])


def _as_in_library(library: Library, names: Sequence[str]) -> list[str]:
    """The site ignores the case of names, and knows nothing of aliases."""
    logged = values_in(all_games(library), "logged_players")["value"]
    spellings = {name.casefold(): name for name in logged.reverse()}  # the commonest wins
    spelled = (spellings.get(name.removeprefix("@").casefold(), name) for name in names)
    aliases = library.annotations.aliases()
    return list(dict.fromkeys(aliases.get(name, name) for name in spelled))
