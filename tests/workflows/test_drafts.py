from datetime import datetime

import pytest

from hanabi_logs.library import Library
from hanabi_logs.workflows.drafts import new_draft, recorded_game_ids, save_draft
from hanabi_logs.workflows.recording import Recording
from tests.board.games import NO_CONVENTIONS

TEXT = "Players: Alice, Bob\nBob holds r1 g2 b3 y4 p5\nAlice clues Bob red\n"
TITLE = "Alice and Bob, 6 Mar 2026 19:30"


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


def draft_of(text):
    return new_draft(Recording.of(text), datetime(2026, 3, 6, 19, 30))


def test_saving_again_replaces_the_game_and_keeps_what_was_said_of_it(library):
    draft = draft_of(TEXT)
    first = save_draft(library, draft, NO_CONVENTIONS)
    library.annotations.rename(first, "Friday")
    library.annotations.tag([first], "club")
    mended = draft.with_text(TEXT.replace("p5", "p4") + "Alice holds r2 r3 r4 r5 g1")
    second = save_draft(library, mended, NO_CONVENTIONS)
    assert recorded_game_ids(library) == [second] != [first]
    assert library.annotations.titles().rows() == [(second, "Friday")]
    assert library.annotations.tags().rows() == [(second, "club")]

    assert save_draft(library, draft, NO_CONVENTIONS) == first
    assert recorded_game_ids(library) == [first]


def test_another_game_pasted_over_a_draft_replaces_nothing(library):
    draft = draft_of(TEXT)
    save_draft(library, draft, NO_CONVENTIONS)
    other = TEXT.replace("r1 g2 b3 y4 p5", "r2 g1 b1 y1 p1")
    save_draft(library, draft.with_text(other), NO_CONVENTIONS)
    assert library.num_games == 2


def test_two_drafts_are_two_games_with_two_titles(library):
    for text in (TEXT, TEXT + "Bob plays 1"):
        save_draft(library, draft_of(text), NO_CONVENTIONS)
    assert sorted(library.annotations.titles()["title"]) == [TITLE, f"{TITLE} (2)"]


def test_our_own_title_follows_a_mended_name(library):
    draft = draft_of(TEXT.replace("Alice", "Alcie"))
    save_draft(library, draft, NO_CONVENTIONS)
    save_draft(library, draft.with_text(TEXT), NO_CONVENTIONS)
    assert library.annotations.titles()["title"].to_list() == [TITLE]
