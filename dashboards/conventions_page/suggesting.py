"""Suggesting a level from a team's games."""

from collections.abc import Sequence

import streamlit as st
from shell.engine import wait_for_engine
from shell.text import plain

from conventions_page.pieces import profile_label
from hanabi_logs.library import Library
from hanabi_logs.review.levels import Shown, Suggestion, suggestion_from
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.wording import counted, listed
from hanabi_logs.workflows.levels import shown_in

_SHOWN = "shown-by-game"
_PIECES_NAMED = 6


def offer_suggestion(library: Library, game_ids: Sequence[str], level_key: str) -> None:
    """`level_key` is that of the widget which taking the suggestion sets."""
    if not game_ids:
        return
    # Kept by game, so that a reading which a click cut short goes on where it stopped.
    shown: dict[tuple[object, ...], Shown] = st.session_state.setdefault(_SHOWN, {})
    corrections = library.annotations.last_word().corrections
    keys = {game_id: (game_id, corrections.get(game_id)) for game_id in game_ids}
    if unread := [game_id for game_id in game_ids if keys[game_id] not in shown]:
        place = st.empty()
        if not place.button(f"Suggest a level from {counted(len(game_ids), 'game')}"):
            return
        wait_for_engine()
        for done, (game_id, in_game) in enumerate(shown_in(library, unread), 1):
            place.progress(done / len(unread), f"Read {done:,} of {len(unread):,}")
            shown[keys[game_id]] = in_game
        place.empty()
    suggestion = suggestion_from([shown[key] for key in keys.values() if key in shown])
    if suggestion is None:
        st.info("No conventions explain these games, so there is no level to suggest.")
        return
    st.info(plain(_reasons(suggestion, len(game_ids))))
    if suggestion.profile != st.session_state[level_key]:
        st.button(
            f"Use {profile_label(suggestion.profile)}",
            on_click=st.session_state.update,
            args=[{level_key: suggestion.profile}],
        )


def _reasons(suggestion: Suggestion, games: int) -> str:
    text = f"Suggested: {profile_label(suggestion.profile)}, from {suggestion.games:,} of "
    text += f"{counted(games, 'game')}."
    moves = suggestion.moves
    hardest = sorted(moves, key=lambda name: -(convention_words(name).level or 0))[:_PIECES_NAMED]
    if hardest:
        uses = [f"{convention_words(name)} {_times(moves[name])}" for name in hardest]
        text += f" The most advanced moves that a teammate answered: {listed(uses)}."
    return f"{text} Games show only what came up, so you may know more."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
