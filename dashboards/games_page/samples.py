"""The sample season, for a first look."""

import streamlit as st
from shell.filters import all_games
from shell.following import await_games
from shell.library import is_read_only
from shell.text import empty_state

from games_page.editing import confirm_deleting
from hanabi_logs.formats import read_bytes
from hanabi_logs.library import Library
from hanabi_logs.resources import SAMPLES
from hanabi_logs.review import Settings
from hanabi_logs.rules import Game
from hanabi_logs.stats import GameFilter
from hanabi_logs.wording import counted
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.reviewing import Import

_TAG = "sample (bots)"


def offer_samples(library: Library) -> None:
    if any(job.is_running for job in jobs.all_jobs()):
        return
    empty_state(
        "No games yet",
        "Upload a log above, download your hanab.live games by name, or enter one on Record. "
        "Or look around first with a sample season, played by bots that slip as people do.",
    )
    with st.container(horizontal=True, horizontal_alignment="center"):
        wanted = st.button("Load the sample games", type="primary")
    if wanted:
        files = [(path.name, path.read_bytes()) for path in sorted(SAMPLES.glob("*.jsonl"))]
        games = (game for name, data in files for game in read_bytes(data, name))
        # Tagged first, so that an import cut short leaves no sample unlabelled.
        library.annotations.tag([game.game_id for game in games if isinstance(game, Game)], _TAG)
        await_games(jobs.start(library, "The sample games", Import(Settings(), files)))


def show_samples_note(library: Library) -> None:
    samples = GameFilter(tags=(_TAG,)).apply(all_games(library))
    if samples.is_empty():
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            f"The library holds {counted(len(samples), 'sample game')}, played by bots and not by "
            "people. They count on the Team page until they are removed."
        )
        if not is_read_only() and st.button("Remove the samples"):
            confirm_deleting(library, samples)
