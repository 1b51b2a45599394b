"""Bringing games in: by upload, by pasting, or from hanab.live."""

import re
from dataclasses import replace

import streamlit as st
from shell.following import await_games
from shell.library import open_library

from games_page.settings import ask_settings
from hanabi_logs.formats import Piece, scan_bytes
from hanabi_logs.formats.pieces import Format
from hanabi_logs.stats.catalogue import PASTED
from hanabi_logs.wording import counted
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.downloads import Download
from hanabi_logs.workflows.jobs import Job
from hanabi_logs.workflows.reviewing import Import

_UPLOADS = "uploads-so-far"  # under a new key, the uploader is empty again
_TEXT, _PASTE_JOB = "pasted-text", "paste-job"
# The address of a game on the site, which holds the game's id and nothing of the game.
_REPLAY_ADDRESS = re.compile(r"(?<![\w.:-])(?:https?://)?[\w.:-]*/(?:shared-)?replay/\d+")


def show_adding() -> None:
    card = st.card("Add games", key="panel-adding")
    with card.header_extras.popover("Options", icon=":material/tune:"):
        settings = ask_settings("adding")
        variant = st.text_input("Variant", help="Only where a link or a saved page leaves it open.")
    options = Import(settings, variant=variant.strip() or None)
    tabs = card.tabs(["Upload", "Paste", "Download"])
    started = []
    for tab, ask in zip(tabs, (_ask_upload, _ask_paste, _ask_download), strict=True):
        with tab:
            started.append(ask(options))
    for job in filter(None, started):
        await_games(job)


def _ask_upload(options: Import) -> Job | None:
    uploads = st.file_uploader(
        "Drop logs here: from hanab.live or research, replay pages saved from Board Game Arena, "
        "typed games, or archives of them. A single game opens its review.",
        accept_multiple_files=True,
        key=f"upload-{st.session_state.setdefault(_UPLOADS, 0)}",
    )
    if not uploads:
        return None
    title = uploads[0].name if len(uploads) == 1 else counted(len(uploads), "file")
    files = [(file.name, file.getvalue()) for file in uploads]
    job = jobs.start(open_library(), f"Upload of {title}", replace(options, files=files))
    st.session_state[_UPLOADS] += 1
    return job


def _ask_paste(options: Import) -> Job | None:
    """The text stays in the box, to be mended, until all of it has been taken."""
    last: Job | None = st.session_state.get(_PASTE_JOB)
    busy = last is not None and last.is_running
    if last and not busy:
        del st.session_state[_PASTE_JOB]
        if last.went_well:
            st.session_state[_TEXT] = ""
    with st.form("paste", border=False):
        text = st.text_area(
            "A game's JSON, replay links, or a typed game",
            height=180,
            key=_TEXT,
            persist_state="session",
            disabled=busy,
        )
        if not st.form_submit_button("Add pasted games", type="primary", disabled=busy):
            return None
    if not text.strip():
        st.warning("Paste a game into the box first.")
        return None
    job = st.session_state[_PASTE_JOB] = jobs.start(open_library(), PASTED, _pasted(text, options))
    return job


def _pasted(text: str, options: Import) -> Import:
    """Among links, those with only an id are fetched. In a log, an address is just a note."""
    addresses = tuple(_REPLAY_ADDRESS.findall(text))
    if not addresses or not _holds_links(text):
        return replace(options, files=[(PASTED, text.encode())])
    rest = _REPLAY_ADDRESS.sub("", text)
    files = [(PASTED, rest.encode())] if _holds_links(rest) else []
    return replace(options, files=files, download=Download(addresses))


def _holds_links(text: str) -> bool:
    first = next(iter(scan_bytes(text.encode(), PASTED)), None)
    return isinstance(first, Piece) and first.format is Format.LINK


def _ask_download(options: Import) -> Job | None:
    with st.form("download", border=False):
        with st.container(horizontal=True):
            wanted = st.text_input(
                "Players' names, game ids or addresses", placeholder="Alice, Bob"
            )
            limit = st.number_input(
                "Newest games", min_value=1, max_value=5_000, value=20, width=150
            )
        st.caption("Several names find the games that they played together, at two games a second.")
        with_deleted = st.checkbox("Bring back games that I deleted")
        if not st.form_submit_button("Download games", type="primary"):
            return None
    words = tuple(wanted.replace(",", " ").split())
    if not words:
        st.warning("Type a player's name, a game's id or its address.")
        return None
    work = replace(options, download=Download(words, limit, with_deleted))
    return jobs.start(open_library(), f"Download of {', '.join(words)}", work)
