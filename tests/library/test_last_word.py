from dataclasses import replace

import pytest
from msgspec import structs

from hanabi_logs.conventions import Correction
from hanabi_logs.formats import write_json
from hanabi_logs.library import LibraryError, Outdated, StoredTeam, rebuild_library
from hanabi_logs.library.annotations import MAX_COMMENT, TurnComment
from hanabi_logs.review import Settings
from tests.board.games import BOBS_NEWEST, two_saved_or_finessed
from tests.command_line import run
from tests.library.samples import QUICK

GAME = two_saved_or_finessed()
FINESSE = Correction(1, "finesse", (BOBS_NEWEST,))
FRIDAY = StoredTeam('Friday "Zoë"', ("Alice", "Bob", "Cathy", "Donald"), "hgroup-1", add=("bluff",))


def conventions(library, game=GAME):
    return library.review(game.game_id).judgement.conventions


def test_comments_and_corrections_outlive_new_reviews_and_go_with_their_game(library):
    library.import_games([GAME])
    library.annotations.comment(GAME.game_id, 1, " We never save that. ")
    library.correct(GAME.game_id, 1, FINESSE)
    for review_anew in (
        lambda: None,
        lambda: library.review_again([GAME.game_id], Settings(conventions="hgroup-2")),
        lambda: library.import_games([GAME], Settings(effort=2)),
        lambda: rebuild_library(library.path),
    ):
        review_anew()
        review = library.review(GAME.game_id)
        assert (review.turns[1].convention, review.settings.corrections) == ("finesse", (FINESSE,))
        assert library.outdated() == {}
    assert library.annotations.comments(GAME.game_id) == [TurnComment(1, "We never save that.")]
    library.delete([GAME.game_id])
    assert not library.annotations.comments(GAME.game_id)
    assert not library.annotations.last_word().corrections


def test_a_correction_is_replaced_and_taken_back(library):
    library.import_games([GAME])
    first = library.review(GAME.game_id)
    library.correct(GAME.game_id, 1, FINESSE)
    library.correct(GAME.game_id, 1, Correction(1, "misclick"))
    assert library.review(GAME.game_id).settings.corrections == (Correction(1, "misclick"),)
    library.correct(GAME.game_id, 1, None)
    assert library.review(GAME.game_id).judgement == first.judgement
    with pytest.raises(LibraryError, match="turns 1 to 2, not on turn 3"):
        library.correct(GAME.game_id, 3, Correction(3, "misclick"))


def test_a_correction_whose_review_was_interrupted_is_offered_again(library):
    library.import_games([GAME])
    library.annotations.correct(GAME.game_id, 1, FINESSE)
    assert library.outdated() == {GAME.game_id: Outdated.CORRECTION}
    library.bring_up_to_date(library.outdated())
    assert library.review(GAME.game_id).turns[1].convention == "finesse"


def test_a_comment_is_kept_once_and_is_neither_empty_nor_endless(library):
    notes = library.annotations
    for text in ("one", "two", "one"):
        notes.comment("id", 4, text)
    for text, fault in ((" \n", "empty"), ("x" * (MAX_COMMENT + 1), "at most 2,000")):
        with pytest.raises(LibraryError, match=fault):
            notes.comment("id", 4, text)
    notes.uncomment("id", 4, "two")
    assert notes.comments("id") == [TurnComment(4, "one")]


def test_a_teams_games_are_reviewed_by_its_conventions_unless_others_are_asked_for(library):
    library.annotations.save_team(FRIDAY)
    library.annotations.alias(["cat99"], "Cathy")
    theirs = replace(GAME, players=("BOB", "cat99", "Alice"))
    with_guest = replace(GAME, players=("Alice", "Bob", "Emily"))
    library.import_games([theirs, with_guest])
    assert conventions(library, theirs) == FRIDAY.name
    assert conventions(library, with_guest) == "table"
    assert "bluff" in library.review(theirs.game_id).settings.profile
    assert library.import_games([theirs, with_guest]).already_there == 2
    library.review_again([theirs.game_id], Settings(conventions="bga"))
    assert (conventions(library, theirs), library.outdated()) == ("bga", {})


def test_of_two_teams_the_smaller_has_the_game(library):
    library.annotations.save_team(FRIDAY)
    library.annotations.save_team(StoredTeam("Trio", ("Alice", "Bob", "Cathy"), "bga"))
    library.import_games([GAME])
    assert conventions(library) == "Trio"


def test_naming_changing_and_deleting_a_team_each_outdate_its_reviews(library):
    notes = library.annotations
    library.import_games([GAME])
    library.import_games([replace(GAME, source_id="quick")], QUICK)
    renamed = structs.replace(FRIDAY, name="Saturday", base="hgroup-3")
    for change, used in (
        (lambda: notes.save_team(FRIDAY), FRIDAY.name),
        (lambda: notes.save_team(renamed, replacing=FRIDAY.name), "Saturday"),
        (lambda: notes.delete_team("Saturday"), "table"),
    ):
        change()
        assert library.outdated() == {GAME.game_id: Outdated.TEAM}
        library.bring_up_to_date([GAME.game_id])
        assert (conventions(library), library.outdated()) == (used, {})


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"name": " "}, "needs a name"),
        ({"name": "two\nlines"}, "one line"),
        ({"name": "bga"}, "built-in"),
        ({"name": FRIDAY.name.upper()}, "already a team"),
        ({"players": ("Al", "al")}, "at least 2 players"),
        ({"players": FRIDAY.players[::-1]}, "already the team"),
        ({"add": ("bluf",)}, 'did you mean "bluff"'),
    ],
)
def test_a_faulty_team_is_refused(library, changes, fault):
    library.annotations.save_team(FRIDAY)
    with pytest.raises(LibraryError, match=fault):
        library.annotations.save_team(
            structs.replace(StoredTeam("B", ("X", "Y"), "bga"), **changes)
        )
    assert library.annotations.teams() == [FRIDAY]


def test_the_review_command_heeds_the_librarys_teams_and_corrections(library, tmp_path):
    (log := tmp_path / "game.json").write_bytes(write_json(GAME))
    library.annotations.save_team(structs.replace(FRIDAY, name="Friday"))
    library.annotations.correct(library.import_paths([log]).game_ids[0], 1, FINESSE)
    printed = run("review", log, "--library", library.path).stdout
    assert "Conventions: Friday (your named team)" in printed
    assert "turn 1 was a finesse" in printed
