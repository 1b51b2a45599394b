"""The dialogs that change games: title, tags, a new review, deletion."""

from collections.abc import Collection, Sequence

import polars as pl
import streamlit as st
from shell.dialogs import dialog
from shell.filters import choices
from shell.text import plain

from games_page.settings import ask_settings
from hanabi_logs.library import Library
from hanabi_logs.stats import values_in
from hanabi_logs.views.team_words import Row
from hanabi_logs.wording import counted
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.reviewing import ReviewAgain

_MAX_TITLE = 200
_TITLES_NAMED = 5
_TAGS_OFFERED = 60  # any other can be typed


@dialog("Edit game")
def edit_game(library: Library, game: Row) -> None:
    if game["source"]:
        st.caption(plain(f"From {game['source']}"))
    with st.form("edit-game", border=False):
        old_title, old_tags = game["title"] if game["renamed"] else "", set(game["tags"])
        title = st.text_input(
            "Title",
            old_title,
            max_chars=_MAX_TITLE,
            placeholder=None if game["renamed"] else game["title"],
        )
        tags = _ask_tags(library, "Tags", game["tags"])
        if st.form_submit_button("Save", type="primary"):
            # Only what was changed here, as another tab may have changed the rest meanwhile.
            if title != old_title:
                library.annotations.rename(game["game_id"], title)
            _retag(library, [game["game_id"]], set(tags) - old_tags, old_tags - set(tags))
            st.rerun()
    with st.expander("Delete this game"):
        _ask_to_delete(library, [game["game_id"]])


@dialog("Tag games")
def edit_tags(library: Library, games: pl.DataFrame) -> None:
    _name(games)
    with st.form("tag-games", border=False):
        added = _ask_tags(library, "Add tags", ())
        removed = _pick_tags("Remove tags", values_in(games, "tags")["value"].to_list())
        if st.form_submit_button("Save", type="primary"):
            _retag(library, games["game_id"].to_list(), added, removed)
            st.rerun()


@dialog("Review again")
def review_again(library: Library, games: pl.DataFrame) -> None:
    _name(games)
    settings = ask_settings("again")
    if st.button(f"Review {counted(len(games), 'game')}", type="primary"):
        work = ReviewAgain(games["game_id"].to_list(), settings)
        jobs.start(library, f"New review of {counted(len(games), 'game')}", work)
        st.rerun()


@dialog("Delete games")
def confirm_deleting(library: Library, games: pl.DataFrame) -> None:
    _name(games)
    _ask_to_delete(library, games["game_id"].to_list())


def _ask_to_delete(library: Library, game_ids: Sequence[str]) -> None:
    st.warning("This cannot be undone. Titles, tags, comments and the like go too; log files stay.")
    with st.container(horizontal=True):
        if st.button(f"Delete {counted(len(game_ids), 'game')}", type="primary"):
            library.delete(game_ids)
            st.rerun()
        if st.button("Cancel"):
            st.rerun()


def _name(games: pl.DataFrame) -> None:
    titles = ", ".join(games["title"].head(_TITLES_NAMED))
    others = len(games) - _TITLES_NAMED
    st.text(f"{titles} and {others:,} more" if others > 0 else titles)


def _ask_tags(library: Library, label: str, present: Collection[str]) -> list[str]:
    """A new tag is typed into a box of its own, as a menu drops text that was not confirmed."""
    offered = list(dict.fromkeys((*present, *choices(library, "tags")[:_TAGS_OFFERED])))
    picked = _pick_tags(label, offered, present)
    typed = st.text_input("New tags", placeholder="league, friday")
    return [*picked, *filter(None, map(str.strip, typed.split(",")))]


def _pick_tags(label: str, offered: Sequence[str], picked: Collection[str] = ()) -> list[str]:
    if not offered:
        return []
    return st.pills(label, offered, selection_mode="multi", default=list(picked), format_func=plain)


def _retag(
    library: Library, game_ids: Sequence[str], added: Collection[str], removed: Collection[str]
) -> None:
    for tag in removed:
        library.annotations.untag(game_ids, tag)
    for tag in added:
        library.annotations.tag(game_ids, tag)
