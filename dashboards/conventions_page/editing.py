"""Naming a team, and choosing its players, its level and its pieces."""

from collections.abc import Sequence

import streamlit as st
from shell.address import go_to
from shell.filters import all_games, choices
from shell.library import cached_by_revision
from shell.text import plain

from conventions_page.pieces import ask_pieces, profile_label, show_pieces
from conventions_page.suggesting import offer_suggestion
from hanabi_logs.conventions import PROFILE_NAMES
from hanabi_logs.library import Library, LibraryError, StoredTeam
from hanabi_logs.library.teams import MAX_NAME, played_by
from hanabi_logs.wording import counted

_BLANK = StoredTeam("", (), "hgroup-1")
_SAVES, _SAVED = "team-saves", "team-saved"


@cached_by_revision
def games_of(library: Library, players: tuple[str, ...]) -> list[str]:
    """The ids of the games that only these people played."""
    games, aliases = all_games(library), library.annotations.aliases()
    return games.filter(played_by(games, players, aliases))["game_id"].to_list()


def edit_team(library: Library, stored: StoredTeam | None) -> None:
    """`stored` is None for a new team. Nothing changes until it is saved."""
    was = stored or _BLANK
    # Under new keys, the widgets start again from what is stored.
    key = f"{was}-{st.session_state.setdefault(_SAVES, 0)}"
    with st.container(border=True, key="panel-team"):
        name = st.text_input("Name", was.name, max_chars=MAX_NAME, key=f"name-{key}", width=400)
        players = _ask_players(library, was.players, f"players-{key}")
        game_ids = games_of(library, players)
        st.caption(f"The library has {counted(len(game_ids), 'game')} of theirs.")
        level_key = f"level-{key}"
        st.session_state.setdefault(level_key, was.base)
        base = st.selectbox(
            "Level", PROFILE_NAMES, format_func=profile_label, key=level_key, width=400
        )
        with st.container():
            offer_suggestion(library, game_ids, level_key)
        team = StoredTeam(name.strip(), players, base, *ask_pieces(was, base, key))
        _offer_saving(library, team, stored)
    show_pieces(team)


def _ask_players(library: Library, present: Sequence[str], key: str) -> tuple[str, ...]:
    names = st.multiselect(
        "Players",
        list(dict.fromkeys((*present, *choices(library, "players")))),
        default=present,
        placeholder="Choose or type their names",
        accept_new_options=True,
        select_all=False,
        key=key,
    )
    return tuple(filter(None, map(str.strip, names)))


def _offer_saving(library: Library, team: StoredTeam, stored: StoredTeam | None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        saving = st.button("Save team", type="primary")
        if stored:
            with st.popover("Delete"):
                st.write("Its games and their reviews stay.")
                if st.button("Delete this team"):
                    library.annotations.delete_team(stored.name)
                    _start_again()
        if stored and team != stored:
            st.caption("Not saved yet.")
        elif stored and st.session_state.get(_SAVED) == stored:
            st.caption("Saved.")
    if saving:
        try:
            library.annotations.save_team(team, replacing=stored.name if stored else None)
        except LibraryError as error:
            st.error(plain(error))
        else:
            st.session_state[_SAVED] = team
            _start_again(team.name)


def _start_again(*team_name: str) -> None:
    st.session_state[_SAVES] += 1
    go_to(team=team_name)
    st.rerun()
