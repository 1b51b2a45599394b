"""Joining the names that one person plays under."""

from collections import defaultdict

import polars as pl
import streamlit as st
from shell.dialogs import dialog
from shell.filters import all_games, choices
from shell.library import is_read_only

from hanabi_logs.library import Library
from hanabi_logs.wording import counted


def offer_aliases(library: Library) -> None:
    if is_read_only():
        return
    if st.button("Aliases", icon=":material/badge:", help="Join one person's names"):
        _edit_aliases(library)


@dialog("Aliases")
def _edit_aliases(library: Library) -> None:
    st.caption(
        "Joined names count as one person in lists, filters and statistics. Logs stay as is."
    )
    with st.form("join-names", border=False):
        names = st.multiselect(
            "Names", choices(library, "players"), accept_new_options=True, select_all=False
        )
        person = st.text_input("Known as", placeholder="The first of the names").strip()
        is_asked = st.form_submit_button("Join", type="primary")
        if together := _games_together(library, {*names, person}):
            st.warning(
                f"These names sat at one table in {counted(together, 'game')}, so they are likely "
                "different people. Joined, their moves and mistakes would count as one person's."
            )
            is_asked = st.form_submit_button("Join anyway", key=f"anyway-{names}-{person}")
        if is_asked:
            if len({*names, person} - {""}) < 2:
                st.warning("Choose two names, or one name and what to call that person.")
            else:
                library.annotations.alias(names, person or names[0])
                st.rerun()
    names_of = defaultdict(list)
    for name, known_as in sorted(library.annotations.aliases().items()):
        names_of[known_as].append(name)
    for known_as, joined in sorted(names_of.items()):
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.text(f"{known_as} is also {', '.join(joined)}", width="stretch")
            if st.button("Separate", key=f"separate-{known_as}"):
                library.annotations.unalias(joined)
                st.rerun()


def _games_together(library: Library, names: set[str]) -> int:
    """In how many games two or more of the people behind these names sat."""
    aliases = library.annotations.aliases()
    people = pl.lit([aliases.get(name, name) for name in names])
    seated = pl.col("players").list.set_intersection(people).list.len()
    return len(all_games(library).filter(seated > 1))
