"""The Practice page: the team's own mistakes as puzzles, and apart from them its inaccuracies."""

from collections.abc import Callable

import polars as pl
import streamlit as st
from shell.address import kept, kept_choice, value_of
from shell.engine import wait_for_engine
from shell.following import show_jobs
from shell.library import cached_by_revision, is_read_only, open_library
from shell.navigation import turn_url
from shell.text import empty_state
from shell.updating import offer_update, outdated_reviews

from hanabi_logs.library import Library
from hanabi_logs.library.puzzles import forget_results, note_result, puzzle_results
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.rules import Verdict
from hanabi_logs.views.board import stored
from hanabi_logs.views.board.component import show_board, take_request
from hanabi_logs.views.board.practice import answer_to, puzzle_of
from hanabi_logs.views.board.requests import Attempt, NextPuzzle
from hanabi_logs.views.team_words import convention_label
from hanabi_logs.wording import counted
from hanabi_logs.workflows import jobs
from hanabi_logs.workflows.drill import Drill, places_of

latest_mistakes = cached_by_revision(stored.latest_mistakes)

_DRILL = "drill"
_SETS = {Verdict.MISTAKE: "Mistakes", Verdict.INACCURACY: "Missed chances"}
# The columns by which the puzzles can be narrowed, and how their values are worded.
_MENUS: dict[str, Callable[[str], str]] = {
    "player": str,
    "convention": convention_label,
    "kind": lambda kind: kind_words(kind).title,
}


def chosen_set(offered: list[Verdict]) -> Verdict:
    if len(offered) == 1:
        return offered[0]
    chosen = st.segmented_control(
        "Puzzles",
        offered,
        format_func=_SETS.__getitem__,
        required=True,
        label_visibility="collapsed",
        **kept_choice("verdict", offered, resets=("convention", "kind")),
    )
    return Verdict(chosen)


def narrowed(library: Library, verdict: Verdict) -> pl.DataFrame:
    """The choices are kept in the address, where the Team and Night pages' links put them too."""
    mistakes = latest_mistakes(library, verdict=verdict)
    asked = {column: value_of(column, str, None) for column in _MENUS}
    if player := asked["player"]:
        asked["player"] = library.annotations.aliases().get(player, player)
    for column, words in _MENUS.items():
        offered = set(filter(None, [*mistakes[column], asked[column]]))
        st.selectbox(
            column.title(),
            sorted(offered, key=lambda value: words(value).casefold()),
            index=None,
            placeholder=f"Every {column}",
            format_func=words,
            label_visibility="collapsed",
            width=172,
            **kept(column, asked[column]),
        )
    return latest_mistakes(library, verdict=verdict, **asked) if any(asked.values()) else mistakes


def practise(library: Library, drill: Drill, mistakes: pl.DataFrame) -> None:
    request = take_request("practice")
    if isinstance(request, NextPuzzle) and request.puzzle == drill.number:
        drill.move_on()
    place = drill.pick(mistakes)
    if place is None:
        offer_another_round(library, drill, mistakes)
        return
    wait_for_engine()
    mistake = stored.mistake_in(library, place)
    if isinstance(request, Attempt) and request.puzzle == drill.number and drill.answer is None:
        drill.record(answer_to(mistake, request.move, stored.settings_of(library, place.game_id)))
        if not is_read_only():
            note_result(library, place, solved=drill.results[place])
    show_board(
        "practice",
        number=drill.number,
        puzzle=puzzle_of(mistake),
        answer=drill.answer,
        url=turn_url(place.game_id, place.turn) if drill.answer else None,
    )


def offer_another_round(library: Library, drill: Drill, mistakes: pl.DataFrame) -> None:
    places = places_of(mistakes)
    unsolved = sum(not drill.results.get(place) for place in places)
    if unsolved:
        empty_state("That was the last puzzle", "Those that you failed or skipped will come back.")
    else:
        empty_state("All solved", "New games will bring new puzzles.")
    with st.container(horizontal=True, horizontal_alignment="center"):
        retrying = unsolved and st.button(f"Try the {unsolved:,} unsolved now", type="primary")
        forgetting = st.button("Start again", help="Forgets which of these puzzles were solved.")
    if forgetting:
        for place in places:
            drill.results.pop(place, None)
        if not is_read_only():
            forget_results(library, places)
    if retrying or forgetting:
        st.session_state[_DRILL] = Drill(drill.results)
        st.rerun()


def flag_outdated(library: Library) -> None:
    """A puzzle from such a review may be no mistake by now, and a new review may find others."""
    with st.container():
        outdated = outdated_reviews(library)
        if outdated and is_read_only():
            st.caption(f"Out of date: the review of {counted(len(outdated), 'game')}.")
        offer_update(outdated)
        if any(job.is_running for job in jobs.all_jobs()):
            show_jobs()


library = open_library()
sets = [verdict for verdict in _SETS if not latest_mistakes(library, verdict=verdict).is_empty()]
heading = st.container(horizontal=True, vertical_alignment="center")
heading.title("Practice")
flag_outdated(library)
if not sets:
    advice = "Each mistake that a review finds in your games becomes a puzzle here."
    empty_state("No puzzles yet", advice, page="games")
else:
    if _DRILL not in st.session_state:
        st.session_state[_DRILL] = Drill(puzzle_results(library))
    drill = st.session_state[_DRILL]
    with heading:
        tally = st.empty()
        mistakes = narrowed(library, chosen_set(sets))
    if mistakes.is_empty():
        empty_state("No puzzle matches", "No such mistake has been found. Take a choice away.")
    else:
        practise(library, drill, mistakes)
        tally.caption(drill.tally(mistakes), text_alignment="right")
