"""The offer to bring older reviews up to date."""

import streamlit as st
from shell.library import cached_by_revision, is_read_only

from games_page import jobs
from games_page.work import BringUpToDate
from hanabi_logs.library import Library
from hanabi_logs.wording import counted

_outdated = cached_by_revision(Library.outdated)


def offer_update(library: Library) -> None:
    if is_read_only() or any(job.is_running for job in jobs.all_jobs()):
        return
    if not (game_ids := _outdated(library)):
        return
    reviews = counted(len(game_ids), "review")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            f"An earlier version made {reviews}. A new review keeps the game's settings, and all "
            "that you have added to it."
        )
        if st.button("Bring up to date", type="primary"):
            jobs.start(f"Update of {reviews}", BringUpToDate(game_ids))
            st.rerun()
