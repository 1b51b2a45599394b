"""Experiments with the built-in bots. Their games stay out of the library."""

import streamlit as st
from shell.engine import wait_for_engine

from hanabi_logs.bots import BUILT_IN, Run, pairings
from hanabi_logs.formats import write_json
from hanabi_logs.rules import Game
from hanabi_logs.rules.options import MAX_PLAYERS, MIN_PLAYERS
from hanabi_logs.stats import lab
from lab_page.panels import show_table
from lab_page.study import Study

_FIELD_WIDTH = 150


def tournament() -> Study | None:
    """Ask for a tournament, and give the last one that this tab played."""
    with st.form("tournament"):
        bots = st.multiselect("Bots", list(BUILT_IN), default=["basics", "hgroup-5", "hat"])
        with st.container(horizontal=True, vertical_alignment="bottom"):
            players, games, seed = _run_settings("Games a pairing")
            slips = st.number_input("Slips a turn", 0.0, 1.0, 0.0, 0.01, width=_FIELD_WIDTH)
            asked = st.form_submit_button("Play", type="primary", icon=":material/play_arrow:")
    if asked and not bots:
        st.warning("Choose at least one bot.")
    elif asked:
        played = _play(pairings(bots, players=players, seed=seed, slips=slips), games)
        logs = b"".join(write_json(game) + b"\n" for game in played)
        st.session_state["tournament_result"] = Study(lab.load(played)), logs
    if "tournament_result" not in st.session_state:
        st.caption("Each bot takes one seat, with each bot in all the others, on the same decks.")
        return None
    result: tuple[Study, bytes] = st.session_state["tournament_result"]
    study, logs = result
    st.download_button(
        "Download the games",
        logs,
        "tournament.jsonl",
        on_click="ignore",
        icon=":material/download:",
    )
    return study


def check_symmetry() -> None:
    with st.form("symmetry"), st.container(horizontal=True, vertical_alignment="bottom"):
        bot = st.selectbox("Bot", list(BUILT_IN), index=len(BUILT_IN) - 1, width=_FIELD_WIDTH)
        players, games, seed = _run_settings("Deals")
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


def _run_settings(games_label: str) -> tuple[int, int, int]:
    return (
        st.number_input("Players", MIN_PLAYERS, MAX_PLAYERS, 3, width=_FIELD_WIDTH),
        st.number_input(games_label, 1, 1_000, 10, width=_FIELD_WIDTH),
        st.number_input("Seed", 0, value=0, width=_FIELD_WIDTH),
    )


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
