"""The offer to bring reviews up to date."""

from collections import Counter
from collections.abc import Mapping

import streamlit as st

from hanabi_logs.library import Library, Outdated
from hanabi_logs.wording import counted
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.reviewing import BringUpToDate
from shell.library import cached_by_revision, is_read_only, open_library

_WHY = {
    Outdated.VERSION: "An earlier version reviewed {games}.",
    Outdated.TEAM: "The team's conventions have changed since the review of {games}.",
    Outdated.CORRECTION: "The team's corrections have changed since the review of {games}.",
}


@cached_by_revision
def outdated_reviews(library: Library) -> dict[str, Outdated]:
    return library.outdated()


def offer_update(outdated: Mapping[str, Outdated]) -> None:
    if not outdated or is_read_only() or any(job.is_running for job in jobs.all_jobs()):
        return
    counts = Counter(outdated.values())
    reasons = (_WHY[why].format(games=counted(count, "game")) for why, count in counts.items())
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"{' '.join(reasons)} A new review keeps all that you have added to a game.")
        if st.button("Bring up to date", type="primary"):
            jobs.start(
                open_library(),
                f"Update of {counted(len(outdated), 'review')}",
                BringUpToDate([*outdated]),
            )
            st.rerun()
