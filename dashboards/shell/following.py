"""Showing the jobs: how far each is, with a way to cancel it, and then what became of it."""

from collections.abc import Sequence
from typing import NoReturn

import streamlit as st
from markupsafe import Markup

from hanabi_logs.library import Topic
from hanabi_logs.stats.night import MAX_GAMES
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.jobs import Job
from shell.dialogs import is_dialog_open
from shell.navigation import link_to_night, open_review, turn_url
from shell.text import plain, show_html

_AWAITED = "awaited-job"  # the last one by which this tab added games
_QUICK_SECONDS = 1.5
_POLL_SECONDS = 0.5
_MAX_REMARKS = 200
_REMARKS = {
    Topic.REFUSAL: "Refused",
    Topic.WARNING: "Taken, with a warning",
    Topic.REPEAT: "Taken, though the library has the same deck and moves",
    Topic.SKIPPED: "Skipped, as they hold no log",
}


def await_games(job: Job) -> NoReturn:
    """Draw the page again with this job on it. If it adds a lone game, go to the review."""
    st.session_state[_AWAITED] = job
    with st.spinner("Adding"):
        job.ended.wait(_QUICK_SECONDS)  # most single games are done before the page would poll
    _open_lone_game(job)
    st.rerun()


def show_jobs() -> None:
    running = [job for job in jobs.all_jobs() if job.is_running]
    with st.container(key="import-report"):
        st.fragment(_follow, run_every=_POLL_SECONDS if running else None)(running)


def _follow(were_running: Sequence[Job]) -> None:
    ended = [job for job in were_running if not job.is_running]
    # Drawing the whole page again would close a dialog, with whatever has been typed into it.
    if ended and not is_dialog_open():
        if st.session_state.get(_AWAITED) in ended:
            _open_lone_game(st.session_state[_AWAITED])
        st.rerun()
    elif ended:
        st.session_state.pop(_AWAITED, None)
    for job in jobs.all_jobs():
        with st.container(border=True, gap="xsmall", key=f"panel-job-{job.key}"):
            if job.is_running:
                _show_progress(job)
            else:
                _show_outcome(job)


def _open_lone_game(job: Job) -> None:
    if not job.is_running and job.went_well and job.report.kept == 1 and not job.notes:
        jobs.close(job)
        open_review(job.report.game_ids[0], toasts=[plain(note) for note in job.report.notes])


def _show_progress(job: Job) -> None:
    cancelling = job.cancelling.is_set()
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        st.text(job.title, width="stretch")
        st.button("Cancel", key=f"stop-{job.key}", disabled=cancelling, on_click=job.cancelling.set)
    text, share = job.progress
    st.progress(share, "Stopping after the games in hand" if cancelling else plain(text))


def _show_outcome(job: Job) -> None:
    job.was_shown, report = True, job.report
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        st.text(job.title, width="stretch")
        st.button(
            "Close this report",
            key=f"close-{job.key}",
            type="tertiary",
            icon=":material/close:",
            on_click=jobs.close,
            args=[job],
        )
    alert = st.success if job.went_well else st.warning
    alert("  \n".join(map(plain, [job.summary(report), *job.faults, *job.notes])))
    if report.kept == 1:
        show_html('<a href="{url}">Open its review</a>', url=turn_url(report.game_ids[0]))
    elif 1 < report.added <= MAX_GAMES:
        link_to_night(report.game_ids[-MAX_GAMES:])
    for topic, heading in _REMARKS.items():
        if count := report.counts[topic]:
            with st.expander(f"{heading} ({count:,})", expanded=topic is Topic.REFUSAL):
                _show_remarks(report.texts[topic], count)


def _show_remarks(texts: Sequence[str], count: int) -> None:
    items = Markup().join(Markup("<li>{}</li>").format(text) for text in texts[:_MAX_REMARKS])
    show_html('<ul class="hl-remarks">{items}</ul>', items=items)
    if count > _MAX_REMARKS:
        st.caption(f"The first {_MAX_REMARKS} are shown. `hanabi-logs import` lists every refusal.")
