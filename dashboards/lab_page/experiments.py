"""Experiments with the built-in bots. Their games stay out of the library."""

from typing import Any, NamedTuple

import streamlit as st
from shell.engine import wait_for_engine

from hanabi_logs.bots import BUILT_IN, Run, pairings
from hanabi_logs.formats import write_json
from hanabi_logs.rules import Game
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.stats import lab
from hanabi_logs.wording import counted, listed
from lab_page.study import Study
from lab_page.tables import show_table

_FIELD_WIDTH = 150
_LAST_TOURNAMENT = "last-tournament"


class _Tournament(NamedTuple):
    settings: str  # in words
    study: Study
    logs: bytes


def tournament() -> Study | None:
    """Ask for a tournament, and give the last one that this tab played."""
    with st.form("tournament"):
        bots = st.multiselect(
            "Bots",
            list(BUILT_IN),
            default=["basics", "hgroup-5", "hat"],
            key="tournament-bots",
            persist_state="session",
        )
        with st.container(horizontal=True, vertical_alignment="bottom"):
            players, games, seed = _run_settings("tournament", "Games a pairing")
            slips = st.number_input("Slips a turn", 0.0, 1.0, 0.0, 0.01, **_field("slips"))
            asked = st.form_submit_button("Play", type="primary", icon=":material/play_arrow:")
    if asked:
        # Dropped first: if this one is refused or cut short, the last no longer fits the form.
        st.session_state.pop(_LAST_TOURNAMENT, None)
    if asked and not bots:
        st.warning("Choose at least one bot.")
    elif asked:
        played = _play(pairings(bots, players=players, seed=seed, slips=slips), games)
        st.session_state[_LAST_TOURNAMENT] = _Tournament(
            f"{listed(bots)}; {players} players, {counted(games, 'game')} a pairing, "
            f"seed {seed}, {slips:g} slips a turn",
            Study(lab.load(played)),
            b"".join(write_json(game) + b"\n" for game in played),
        )
    last: _Tournament | None = st.session_state.get(_LAST_TOURNAMENT)
    if last is None:
        st.caption("Each bot takes one seat, with each bot in all the others, on the same decks.")
        return None
    st.caption(f"Results for {last.settings}.")
    st.download_button(
        "Download the games",
        last.logs,
        "tournament.jsonl",
        on_click="ignore",
        icon=":material/download:",
    )
    return last.study


def check_symmetry() -> None:
    with st.form("symmetry"), st.container(horizontal=True, vertical_alignment="bottom"):
        bot = st.selectbox("Bot", list(BUILT_IN), index=len(BUILT_IN) - 1, **_field("bot"))
        players, games, seed = _run_settings("symmetry", "Deals")
        asked = st.form_submit_button("Check", type="primary", icon=":material/play_arrow:")
    st.caption(
        "Each deal is played twice, the second time with its colours permuted. A bot whose moves "
        "change leans on the colours' names, for a code or just to break ties, in a way that a "
        "stranger cannot guess."
    )
    if not asked:
        return
    wait_for_engine()
    with st.spinner("Playing each deal twice", show_time=True):
        deals = lab.symmetry(bot, players=players, games=games, seed=seed)
    changed = deals["first_difference"].count()
    st.metric("Deals in which the play changed", f"{changed} of {len(deals)}")
    show_table(deals)


def _run_settings(form: str, games_label: str) -> tuple[int, int, int]:
    return (
        st.number_input("Players", MIN_PLAYERS, MAX_PLAYERS, 3, **_field(f"{form}-players")),
        st.number_input(games_label, 1, 1_000, 10, **_field(f"{form}-games")),
        st.number_input("Seed", 0, value=0, **_field(f"{form}-seed")),
    )


def _field(key: str) -> dict[str, Any]:
    """A field keeps its value while another study or page is shown, as the results do."""
    return {"key": key, "persist_state": "session", "width": _FIELD_WIDTH}


def _play(runs: list[Run], games: int) -> list[Game]:
    wait_for_engine()
    total, bar = len(runs) * games, st.progress(0.0)
    played: list[Game] = []
    for run in runs:
        for game in run.games(games):
            played.append(game)
            bar.progress(len(played) / total, f"Played {len(played):,} of {total:,} games")
    bar.empty()
    return played
