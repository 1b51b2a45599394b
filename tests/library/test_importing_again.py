"""A stored game is imported again, or changed while an import works on it."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.conventions import Correction
from hanabi_logs.library import work
from hanabi_logs.review import Settings
from hanabi_logs.rules import End, Stop
from tests.board.games import BOBS_NEWEST, two_saved_or_finessed
from tests.library.samples import PLAIN, QUICK, assert_at_rest, game, games, tables

GAME = two_saved_or_finessed()
FINESSE = Correction(1, "finesse", (BOBS_NEWEST,))
FRIDAY = datetime(2024, 3, 1, 20, 30, tzinfo=UTC)
OURS = Settings(conventions="ours.toml", conventions_toml='base = "hgroup-2"', effort=2)


def noted(note, played=GAME):
    return replace(played, notes=(("", note), *[()] * (len(played.players) - 1)))


@pytest.mark.parametrize("settings", [QUICK, Settings()], ids=["quick", "full"])
def test_new_notes_and_a_date_are_merged_and_the_review_stays(library, settings):
    library.import_games([replace(GAME, notes=(("cm",), (), ("r3",))), noted("x", game(0))], QUICK)
    library.review_again([GAME.game_id], OURS)
    before = tables(library)
    again = replace(noted("f"), played_at=FRIDAY, seed="p3v0s1")
    done = library.import_games([again], settings)
    assert done.summary() == "Added 0 games; 1 already there; 1 with new notes or details."
    assert library.game(GAME.game_id) == replace(again, notes=(("cm", "f"), (), ("r3",)))
    for table, rows in tables(library).items():
        merged = ["notes", "played_at", "seed"] if table == "games" else []
        assert rows.drop(merged).equals(before[table].drop(merged))
    revision = library.revision
    library.import_games([again, GAME], settings)
    assert library.revision == revision
    assert_at_rest(library)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [("f", "r3", "f | r3"), ("f", "f|r3", "f|r3"), ("f | r3", "f", "f | r3"), ("f", "", "f")],
)
def test_no_note_is_overwritten(library, old, new, kept):
    library.import_games([noted(old)], QUICK)
    library.import_games([noted(new)], QUICK)
    assert library.game(GAME.game_id).notes[0][1] == kept


def test_copies_in_one_input_are_merged(library, small_batches):
    library.import_games([noted("a"), noted("b"), *games(2), noted("c")], QUICK)
    assert library.game(GAME.game_id).notes[0][1] == "a | b | c"


def test_another_date_is_taken_with_a_warning_but_a_bare_day_keeps_the_time(library):
    for played_at in (FRIDAY, FRIDAY.replace(hour=0, minute=0)):
        assert not library.import_games([replace(GAME, played_at=played_at)], QUICK).notes
        assert library.game(GAME.game_id).played_at == FRIDAY
    (warning,) = library.import_games([replace(GAME, played_at=FRIDAY.replace(day=8))], QUICK).notes
    assert "its date was 2024-03-01, and is now 2024-03-08" in warning


def test_a_log_that_says_how_the_game_ended_has_it_reviewed_again(library):
    library.import_games([GAME], OURS)
    assert library.import_games([replace(GAME, stop=Stop(End.TERMINATED, 1))], QUICK).merged == 1
    assert tables(library)["games"]["end"].to_list() == ["terminated"]
    assert library.review(GAME.game_id).settings == OURS


def test_only_a_setting_that_was_given_changes_a_stored_game(library):
    library.import_games([GAME], OURS)
    for settings, stored in (
        (Settings(), OURS),
        (Settings(effort=3), replace(OURS, effort=3)),
        (PLAIN, replace(PLAIN, effort=3)),
    ):
        library.import_games([GAME], settings)
        assert library.review(GAME.game_id).settings == stored
    library.review_again([GAME.game_id], Settings())
    assert replace(library.review(GAME.game_id).settings, learned=None) == Settings(effort=3)


def test_a_guess_of_h_group_is_not_stored_as_a_level(library):
    (game,) = simulate("hgroup-5", games=1, players=3, seed=1)
    for settings, name in (
        (Settings(), "hgroup"),
        (Settings(conventions="hgroup-25"), "hgroup-25"),
    ):
        library.import_games([game], settings)
        assert tables(library)["games"]["conventions"].to_list() == [name]


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something happen between the next review and its commit."""

    def arrange(happen, review_game=work.review_game):
        def review_and_be_overtaken(replay, settings):
            monkeypatch.setattr(work, "review_game", review_game)
            happen()
            return review_game(replay, settings)

        monkeypatch.setattr(work, "review_game", review_and_be_overtaken)

    return arrange


@pytest.mark.parametrize("first", ["import", "correction"])
def test_a_correction_and_an_import_at_once_both_count(library, meanwhile, first):
    library.import_games([GAME])
    steps = {
        "import": lambda: library.import_games([noted("f")], OURS),
        "correction": lambda: library.correct(GAME.game_id, 1, FINESSE),
    }
    begin, (other,) = steps.pop(first), steps.values()
    meanwhile(other)
    begin()
    review = library.review(GAME.game_id)
    assert review.settings == replace(OURS, corrections=(FINESSE,))
    assert (review.turns[1].convention, review.replay.game.notes[0][1]) == ("finesse", "f")
    assert library.outdated() == {}
    assert_at_rest(library)


def test_a_correction_of_a_quick_game_reaches_the_full_review_under_way(library, meanwhile):
    library.import_games([GAME], QUICK)
    meanwhile(lambda: library.correct(GAME.game_id, 1, FINESSE))
    assert library.import_games([GAME]).summary() == "Added 0 games; 1 reviewed again."
    assert library.review(GAME.game_id).turns[1].convention == "finesse"


def test_a_game_deleted_during_a_new_review_stays_deleted(library, meanwhile):
    library.import_games([GAME])
    meanwhile(lambda: library.delete([GAME.game_id]))
    library.bring_up_to_date([GAME.game_id])
    assert library.num_games == 0
