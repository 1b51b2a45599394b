"""The ticked games. A tick lasts while its game is on another page or outside the filters."""

import polars as pl
import streamlit as st

_TICKED = "ticked-games"


def show_tick(game_id: str, label: str) -> None:
    key = f"tick-{game_id}"
    if st.session_state.get(key, False) != (game_id in _ticked()):
        st.session_state[key] = game_id in _ticked()
    st.checkbox(label, key=key, label_visibility="collapsed", on_change=_note, args=(game_id, key))


def ticked_among(games: pl.DataFrame) -> pl.DataFrame:
    return games.filter(pl.col("game_id").is_in(list(_ticked()))) if _ticked() else games.clear()


def untick_all() -> None:
    _ticked().clear()


def _note(game_id: str, key: str) -> None:
    if st.session_state[key]:
        _ticked().add(game_id)
    else:
        _ticked().discard(game_id)


def _ticked() -> set[str]:
    ticked: set[str] = st.session_state.setdefault(_TICKED, set())
    return ticked
