from dataclasses import fields, replace
from datetime import UTC, datetime

import pytest

from hanabi_logs.formats import write_json
from hanabi_logs.library import Library, LibraryError, Topic, UnknownGameError, report, work
from hanabi_logs.library import recipe as recipes
from hanabi_logs.review import Settings
from hanabi_logs.rules import Clock, End, Game, HanabiLogsError, Move, Stop
from tests.building import random_game, with_moves
from tests.library.samples import (
    PLAIN,
    QUICK,
    assert_at_rest,
    assert_same_tables,
    game,
    games,
    opening,
    tables,
    write_log,
)


def counts(done):
    return done.added, done.already_there, done.reviewed_again, done.refused


def column(library, name):
    return library.scan("games").sort("import_order").collect()[name].to_list()


def test_every_field_of_a_game_survives(library):
    played = random_game(3, 4, variant="Black (6 Suits)", lives=2, keep_score_on_loss=True)
    played = replace(
        played,
        players=("Zoë", "=1+1", "<b>", ""),
        packed_moves=played.packed_moves[:18],
        unknown=frozenset({50, 54}),
        stop=Stop(End.TERMINATED, 2),
        source="Friday.zip/3.json",
        source_id="007",
        server="https://example.test",
        seed="p4v2s1",
        clock=Clock(120, 20),
        played_at=datetime(2024, 2, 29, 21, 5, 0, 17, tzinfo=UTC),
        notes=(("f", "", "r3\nor y3"), (), (), ("",)),
        reasoning=("", "It must be a 1."),
        suit_names=("Blue", "Green", "Yellow", "Red", "Purple"),
        warnings=("a doubt",),
    )
    assert all(getattr(played, field.name) != field.default for field in fields(Game))
    done = library.import_games([played], QUICK)
    assert library.game(played.game_id) == played
    assert done.notes == ["Friday.zip/3.json, game 007: a doubt"]


def test_importing_again_adds_nothing_even_from_another_generation(library):
    library.import_bytes([("a.json", write_json(game(0)))], QUICK)
    revision = library.revision
    again = library.import_bytes([("b.json", write_json(game(0), 4))], QUICK)
    assert counts(again) == (0, 1, 0, 0)
    assert again.game_ids == [game(0).game_id]
    assert library.revision == revision


def test_a_game_that_is_twice_in_the_input_is_stored_once(library, small_batches):
    done = library.import_games([game(n) for n in (0, 1, 0, 2, 1, 3)], QUICK)
    assert counts(done) == (4, 2, 0, 0)
    assert column(library, "import_order") == [0, 1, 2, 3]


def test_the_same_play_under_other_names_is_kept_with_a_note(library):
    library.import_games([game(0)], QUICK)
    done = library.import_games([replace(game(0), players=("Ann", "Ben")), game(1)], QUICK)
    assert done.added == 2
    (note,) = done.notes
    assert "game 1" in note
    assert "this deck and these moves" in note


def test_bad_games_are_explained_and_the_rest_kept(library, tmp_path):
    illegal = with_moves(game(1), [Move.rank_clue(1, 9)])
    log = write_log(tmp_path / "night.jsonl", [game(0), illegal, illegal, game(2)])
    (tmp_path / "broken.json").write_text('{"players": ["Al", "Bo"], "actions": [')
    (tmp_path / "shopping.txt").write_text("eggs")
    done = library.import_paths([log, tmp_path / "broken.json"], QUICK)
    assert counts(done) == (2, 0, 0, 3)
    assert f"{log}, game 2 on line 2, turn 1:" in done.refusals[0]
    assert "broken.json" in done.refusals[2]
    assert done.game_ids == column(library, "game_id")
    assert Library(tmp_path / "other").import_paths(tmp_path, QUICK).skipped >= 1
    assert_at_rest(library)


def test_a_full_import_fills_in_a_quick_one_and_is_never_undone(library, tmp_path):
    played = [opening(0), opening(1)]
    library.import_games(played, QUICK)
    elsewhere = [replace(one, source="copy.jsonl") for one in played]
    assert counts(library.import_games(elsewhere, PLAIN)) == (0, 0, 2, 0)
    assert counts(library.import_games(played, QUICK)) == (0, 2, 0, 0)
    assert counts(library.import_games(played, PLAIN)) == (0, 2, 0, 0)
    direct = Library(tmp_path / "direct")
    direct.import_games(played, PLAIN)
    assert_same_tables(tables(library), tables(direct))
    assert_at_rest(library)


def test_other_conventions_or_more_effort_review_again(library):
    steps = [("none", 1), ("basics", 1), ("basics", 2), ("basics", 1)]
    settings = [Settings(conventions=name, effort=effort) for name, effort in steps]
    assert [library.import_games([opening(0)], s).reviewed_again for s in settings] == [0, 1, 1, 0]
    assert (column(library, "conventions_asked"), column(library, "effort")) == (["basics"], [2])


def test_a_newer_analyser_reviews_again_and_an_older_one_does_not():
    today = recipes.Recipe.of(PLAIN)
    newer = today._replace(analyser_version=today.analyser_version + 1)
    assert newer.improves_on(today)
    assert not today.improves_on(newer)


def test_a_teams_profile_outlives_its_file(library, tmp_path):
    file = tmp_path / "fridays.toml"
    file.write_text('base = "hgroup-1"')
    settings = Settings(conventions=str(file))
    library.import_games([opening(0)], settings)
    assert library.import_games([opening(0)], settings).already_there == 1
    file.write_text('base = "hgroup-2"')
    assert library.import_games([opening(0)], settings).reviewed_again == 1
    file.unlink()
    assert library.review(opening(0).game_id).judgement.conventions == "fridays"


def test_unknown_conventions_are_refused_before_anything_is_made(library):
    with pytest.raises(HanabiLogsError, match="hgroup-26"):
        library.import_games([opening(0)], Settings(conventions="hgroup-26"))
    assert not library.path.exists()


def test_review_again_replaces_any_review_and_keeps_the_order(library):
    ids = library.import_games([opening(0), opening(1)], PLAIN).game_ids
    assert library.review_again([ids[0], "no such id"], QUICK).reviewed_again == 1
    assert (column(library, "game_id"), column(library, "quick")) == (ids, [True, False])


def test_a_review_that_crashes_loses_no_game(library, monkeypatch):
    def crashing(replay, settings, review_game=work.review_game):
        if replay.game.source_id == "2" and not settings.quick:
            raise ZeroDivisionError
        return review_game(replay, settings)

    played = [opening(number) for number in range(3)]
    with monkeypatch.context() as patch:
        patch.setattr(work, "review_game", crashing)
        (warning,) = library.import_games(played, PLAIN).notes
    assert "game 2: the review failed" in warning
    assert column(library, "quick") == [False, True, False]
    assert counts(library.import_games(played, PLAIN)) == (0, 2, 1, 0)


def test_progress_follows_what_is_stored(library, small_batches):
    seen = []
    library.import_games(
        games(10), QUICK, progress=lambda r: seen.append((r.kept, library.num_games))
    )
    assert seen == [(4, 4), (8, 8), (10, 10)]


def test_a_report_counts_everything_and_lists_only_so_much(library, monkeypatch):
    monkeypatch.setattr(report, "MAX_LISTED", 3)
    done = library.import_games(games(20), QUICK)
    assert (done.added, len(done.game_ids)) == (20, 3)
    assert (done.counts[Topic.REPEAT], len(done.notes)) == (8, 3)
    assert done.summary() == "Added 20 games; 8 with the deck and moves of another."


def test_unknown_games_and_tables_are_named(stocked):
    with pytest.raises(UnknownGameError, match="nonsense"):
        stocked.game("nonsense")
    with pytest.raises(LibraryError, match="choose from games"):
        stocked.scan("moves")
