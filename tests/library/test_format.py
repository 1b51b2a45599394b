"""Libraries that earlier versions wrote must open for ever. `format_fixture.py` made them."""

import re
import shutil
from contextlib import suppress
from pathlib import Path

import polars as pl
import pytest

from hanabi_logs.conventions import Correction
from hanabi_logs.formats import read_path
from hanabi_logs.library import (
    TABLES,
    Library,
    Outdated,
    StoredTeam,
    check_library,
    migration,
    rebuild_library,
    schema_of,
)
from hanabi_logs.library.annotations import TurnComment
from hanabi_logs.library.manifest import FORMAT_VERSION, read_manifest
from hanabi_logs.library.puzzles import puzzle_results
from hanabi_logs.library.tables import BELIEF_COLUMNS
from hanabi_logs.library.writing import publish
from hanabi_logs.review import ANALYSER_VERSION
from hanabi_logs.views.board import reviewed_game
from tests.library.samples import QUICK, assert_same_tables, files_of, game, tables

FIXTURES = sorted(Path(__file__).parent.glob("format-[0-9]"))


@pytest.fixture(params=FIXTURES, ids=lambda path: path.name)
def fixture(request):
    return request.param


@pytest.fixture
def old(fixture, tmp_path):
    return Library(shutil.copytree(fixture / "library", tmp_path / "old"))


def test_no_column_has_gone_or_changed_its_type(old):
    assert not check_library(old.path).problems
    for table, today in tables(old).items():
        written = pl.read_parquet(old.path / table / "*.parquet")
        assert len(written)
        assert today.select(written.columns).equals(written)
        assert today.select(written.columns).schema == written.schema


def test_its_games_and_their_ids_are_as_they_were(old, fixture):
    for logged in read_path(fixture / "games.jsonl"):
        stored = old.game(logged.game_id)
        for fact in (
            "players",
            "rules",
            "cards",
            "moves",
            "stop",
            "played_at",
            "notes",
            "reasoning",
        ):
            assert getattr(stored, fact) == getattr(logged, fact)
    report = old.import_paths([fixture / "games.jsonl"], QUICK)
    assert (report.added, report.already_there + report.reviewed_again) == (0, 4)


def test_its_annotations_are_read(old):
    notes = old.annotations
    assert notes.tags()["tag"].to_list() == ["league"]
    assert notes.titles()["title"].to_list() == ["Friday, game 1"]
    assert notes.aliases() == {"Zoë": "Zoe"}
    assert len(notes.dismissed().join(tables(old)["findings"], on=["game_id", "turn", "kind"])) == 1


@pytest.mark.parametrize("fixture", FIXTURES[1:], ids=lambda path: path.name)
def test_from_format_2_it_has_its_team_comment_and_correction(old):
    first, second = old.scan("games").sort("import_order").collect()["game_id"].head(2)
    assert old.annotations.comments(first) == [TurnComment(2, "Why not a 1 clue?\nAsk Zoë.")]
    assert old.annotations.teams() == [
        StoredTeam("Saturdays", ("Zoë", "Bob", "=Cathy"), "hgroup-2", ("bluff",), ("five_stall",))
    ]
    assert set(old.outdated().values()) <= {Outdated.VERSION}
    old.bring_up_to_date([second])
    review = old.review(second)
    assert review.judgement.conventions == "Saturdays"
    assert review.settings.corrections == (Correction(1, "misclick"),)


@pytest.mark.parametrize("fixture", FIXTURES[2:], ids=lambda path: path.name)
def test_from_format_3_it_has_a_deletion_a_solved_puzzle_and_a_spare_copy(old):
    old.annotations.path.unlink()
    assert len(old.annotations.deleted()) == 1
    assert list(puzzle_results(old).values()) == [True]


def test_every_format_has_a_fixture():
    for version in range(1, FORMAT_VERSION + 1):
        assert Path(__file__).with_name(f"format-{version}").is_dir()


def test_each_of_its_reviews_opens_as_it_was_stored(old):
    before = tables(old)
    for game_id in before["games"]["game_id"]:
        review = old.review(game_id)
        texts = before["findings"].filter(game_id=game_id)["text"]
        assert [finding.text for finding in review.findings] == texts.to_list()
        assert len(reviewed_game(review).frames) == review.replay.game.turns + 1


def test_its_reviews_are_brought_up_to_date_with_their_settings_and_annotations(old):
    before, said = tables(old)["games"].sort("import_order"), old.annotations.path.read_bytes()
    older = before.filter(pl.col("analyser_version") < ANALYSER_VERSION)["game_id"].to_list()
    assert old.outdated() == dict.fromkeys(older, Outdated.VERSION)
    assert old.bring_up_to_date(older).reviewed_again == len(older)
    assert old.outdated() == {}
    kept = ["game_id", "import_order", "quick", "conventions", "conventions_toml", "effort"]
    assert tables(old)["games"].select(kept).sort("import_order").equals(before.select(kept))
    assert old.review(before["game_id"][0]).judgement.beliefs
    assert old.annotations.path.read_bytes() == said


def test_it_takes_new_games_and_rebuilds(old):
    kept = ["game_id", "deal_id", "play_id", "score", "end", "conventions", "effort"]
    before = tables(old)
    assert rebuild_library(old.path).kept == 4
    for table, facts in (("games", kept), ("knowledge", pl.exclude(BELIEF_COLUMNS.values()))):
        now, was = (
            rows[table].sort("game_id", maintain_order=True) for rows in (tables(old), before)
        )
        assert now.select(facts).equals(was.select(facts))
    assert old.import_games([game(0)], QUICK).added == 1


def test_reading_it_changes_no_file_and_gives_todays_columns(old, tmp_path):
    before = files_of(old.path)
    for table in TABLES:
        old.export(table, tmp_path / "out.parquet")
        exported = pl.read_parquet(tmp_path / "out.parquet")
        assert exported.schema == old.scan(table).collect().schema == schema_of(table)
    assert files_of(old.path) == before


@pytest.mark.parametrize("change", ["import", "delete"])
def test_after_a_change_other_tools_read_every_file_with_todays_columns(old, change):
    before = tables(old)
    if change == "import":
        old.import_games([game(0)], QUICK)
    else:
        old.delete(before["games"]["game_id"][-1])
    for table in TABLES:
        assert pl.read_parquet(old.path / table / "*.parquet").schema == schema_of(table)
        assert (
            tables(old)[table]
            .head(len(before[table]) // 2)
            .equals(before[table].head(len(before[table]) // 2))
        )
    assert not check_library(old.path).problems
    duckdb = pytest.importorskip("duckdb")
    counted = duckdb.sql(f"select count(*), count(on_chop) from '{old.path}/knowledge/*.parquet'")
    knowledge = tables(old)["knowledge"]
    assert counted.fetchall() == [(len(knowledge), knowledge["on_chop"].count())]


def test_a_migration_that_was_cut_short_is_finished_by_the_next_write(old, monkeypatch):
    before = tables(old)

    def publish_and_stop(*arguments):
        publish(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patched, suppress(KeyboardInterrupt):
        patched.setattr(migration, "publish", publish_and_stop)
        old.import_games([], QUICK)
    assert_same_tables(tables(old), before)
    old.import_games([], QUICK)
    assert_same_tables(tables(old), before)
    assert {part.format_version for part in read_manifest(old.path).parts} == {FORMAT_VERSION}


def test_a_new_annotation_keeps_older_versions_out_and_rewrites_no_table(old):
    parts = read_manifest(old.path).parts
    old.annotations.alias(["Bob"], "Robert")
    assert read_manifest(old.path).format_version == FORMAT_VERSION
    assert read_manifest(old.path).parts == parts


@pytest.mark.parametrize("table", TABLES)
def test_every_column_is_documented(table):
    page = (Path(__file__).parents[2] / "docs" / "tables.md").read_text("utf-8")
    section = page.partition(f"\n## {table}\n")[2].partition("\n## ")[0]
    before_colons = "".join(re.findall(r"^- ([^:\n]*)", section, re.MULTILINE))
    assert {"game_id", *re.findall(r"`(\w+)`", before_colons)} == set(schema_of(table))


@pytest.mark.parametrize("fixture", FIXTURES[3:], ids=lambda path: path.name)
def test_from_format_4_it_has_what_was_learned_and_the_rule_adopted(old):
    (game_id,) = old.scan("games").filter(conventions="table").collect()["game_id"]
    stored = old.review(game_id).settings.learned
    assert stored.rules == ("keep_marked",)
    assert all(habits.keeps_marked for habits in stored.habits)
    old.bring_up_to_date([game_id])
    assert old.review(game_id).settings.learned.rules == stored.rules
