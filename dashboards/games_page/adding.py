"""Bringing games in: by upload, by pasting, or from hanab.live."""

from collections.abc import Sequence
from typing import NoReturn

import streamlit as st
from markupsafe import Markup
from shell.navigation import open_review
from shell.text import plain, show_html

from games_page.downloading import ask_download
from games_page.progress import ask_settings, import_files
from hanabi_logs.library import ImportReport, Library, Topic
from hanabi_logs.rules import HanabiLogsError

_REPORT = "games-report"
_ROUND = "games-round"  # under a new key, the uploader and the text box are empty again
_MAX_REMARKS = 200
_REMARKS = {
    Topic.REFUSAL: "Refused",
    Topic.WARNING: "Taken, with a warning",
    Topic.REPEAT: "Taken, though the library has the same deck and moves",
    Topic.SKIPPED: "Skipped, as they hold no log",
}


def show_adding(library: Library) -> None:
    card = st.card("Add games", key="panel-adding")
    with card.header_extras.popover("Options", icon=":material/tune:"):
        settings = ask_settings("adding")
        variant = st.text_input("Variant", help="Only for a link whose variant is not recognised.")
    upload, paste, download = card.tabs(["Upload", "Paste", "Download"])
    round_ = st.session_state.setdefault(_ROUND, 0)
    with upload:
        uploads = st.file_uploader(
            "Drop logs here: from hanab.live or research, typed games, or archives of them. "
            "A single game opens its review.",
            accept_multiple_files=True,
            key=f"upload-{round_}",
        )
        files = [(file.name, file.getvalue()) for file in uploads]
    with paste.form(f"paste-{round_}", border=False):
        text = st.text_area("A game's JSON, replay links, or a typed game")
        if st.form_submit_button("Add pasted games", type="primary"):
            files = [("Pasted text", text.encode())]
    try:
        with download:
            report = ask_download(library, settings)
        if files:
            with card:
                report = import_files(library, files, settings, variant.strip() or None)
    except HanabiLogsError as error:  # the library below stays in view
        card.error(plain(error))
    else:
        if report:
            finish(report)


def finish(report: ImportReport) -> NoReturn:
    """Go to the review of a lone game, or else say what became of each."""
    st.session_state[_ROUND] += 1
    if report.kept == 1 and not report.refused:
        for note in report.notes:
            st.toast(plain(note), duration="long")
        open_review(report.game_ids[0])
    st.session_state[_REPORT] = report
    st.rerun()


def show_last_import() -> None:
    report: ImportReport | None = st.session_state.get(_REPORT)
    if report is None:
        return
    with st.container(key="import-report", gap="xsmall"):
        alert = st.success if report.kept and not report.refused else st.warning
        alert(plain(report.summary()))
        for topic, heading in _REMARKS.items():
            if count := report.counts[topic]:
                with st.expander(f"{heading} ({count:,})", expanded=topic is Topic.REFUSAL):
                    _show_remarks(report.texts[topic], count)
        st.button(
            "Close this report",
            type="tertiary",
            icon=":material/close:",
            on_click=st.session_state.pop,
            args=(_REPORT, None),
        )


def _show_remarks(texts: Sequence[str], count: int) -> None:
    items = Markup().join(Markup("<li>{}</li>").format(text) for text in texts[:_MAX_REMARKS])
    show_html('<ul class="hl-remarks">{items}</ul>', items=items)
    if count > _MAX_REMARKS:
        st.caption(f"The first {_MAX_REMARKS} are shown. `hanabi-logs import` lists every refusal.")
