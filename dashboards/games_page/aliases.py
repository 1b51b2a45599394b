"""Joining the names that one person plays under."""

from collections import defaultdict

import streamlit as st
from shell.filters import choices
from shell.library import is_read_only

from games_page.dialogs import dialog
from hanabi_logs.library import Library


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
        if st.form_submit_button("Join", type="primary"):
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
