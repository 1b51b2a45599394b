"""Fetching games from hanab.live, or the server named in HANABI_LOGS_SERVER."""

from hashlib import blake2b
from urllib.parse import urlsplit

import streamlit as st
from shell.text import plain

from games_page.progress import import_files
from hanabi_logs.formats import configured_server, download
from hanabi_logs.library import ImportReport, Library, Remark, Topic
from hanabi_logs.review import Settings


def ask_download(library: Library, settings: Settings) -> ImportReport | None:
    """The form, and once it is sent, what became of the games."""
    with st.form("download", border=False):
        with st.container(horizontal=True):
            wanted = st.text_input(
                "Players' names, game ids or addresses", placeholder="Alice, Bob"
            )
            limit = st.number_input(
                "Newest games", min_value=1, max_value=5_000, value=20, width=150
            )
        st.caption("Several names find the games that they played together, at two games a second.")
        asked = st.form_submit_button("Download games", type="primary")
    words = wanted.replace(",", " ").split()
    if asked and not words:
        st.warning("Type a player's name, a game's id or its address.")
    return _fetch(library, words, limit, settings) if asked and words else None


def _fetch(library: Library, words: list[str], limit: int, settings: Settings) -> ImportReport:
    server = configured_server()
    site = urlsplit(server).hostname or server
    # The same request has the same file, so it goes on where it stopped and fetches nothing twice.
    request = blake2b(repr((server, sorted(words))).encode(), digest_size=8).hexdigest()
    journal = library.path / "downloads" / f"{request}.jsonl"
    bar = st.progress(0, plain(f"Asking {site}"))

    def show(done: int, total: int) -> None:
        bar.progress(done / max(total, 1), f"Downloaded {done:,} of {total:,}")

    fetched = download(words, journal, limit=limit, progress=show)
    bar.empty()
    files = [(site, journal.read_bytes())] if journal.exists() else []
    report = import_files(library, files, settings)
    faults = [*fetched.refusals, *fetched.warnings, *filter(None, [fetched.stopped])]
    report.record([], [Remark(Topic.REFUSAL, fault) for fault in faults])
    return report
