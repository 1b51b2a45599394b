"""Libraries that earlier versions wrote must open for ever. `format_fixture.py` made them."""

import re
import shutil
from pathlib import Path

import polars as pl
import pytest

from hanabi_logs.formats import read_path
from hanabi_logs.library import TABLES, Library, check_library, rebuild_library, schema_of
from hanabi_logs.library.manifest import FORMAT_VERSION
from tests.library.samples import QUICK, game, tables


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
def fixture(request):
    return Path(__file__).with_name(f"format-{request.param}")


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
        for fact in ("players", "rules", "cards", "moves", "stop", "played_at", "notes"):
            assert getattr(stored, fact) == getattr(logged, fact)
    report = old.import_paths([fixture / "games.jsonl"], QUICK)
    assert (report.added, report.already_there + report.reviewed_again) == (0, 4)


def test_its_annotations_are_read(old):
    notes = old.annotations
    assert notes.tags()["tag"].to_list() == ["league"]
    assert notes.titles()["title"].to_list() == ["Friday, game 1"]
    assert notes.aliases() == {"Zoë": "Zoe"}
    assert len(notes.dismissed().join(tables(old)["findings"], on=["game_id", "turn", "kind"])) == 1


def test_it_takes_new_games_and_rebuilds(old):
    kept = ["game_id", "deal_id", "play_id", "score", "end", "conventions", "effort"]
    before = tables(old)
    assert rebuild_library(old.path).kept == 4
    assert tables(old)["games"].select(kept).equals(before["games"].select(kept))
    assert tables(old)["knowledge"].equals(before["knowledge"])
    assert old.import_games([game(0)], QUICK).added == 1


@pytest.mark.parametrize("table", TABLES)
def test_every_column_is_documented(table):
    page = (Path(__file__).parents[2] / "docs" / "tables.md").read_text("utf-8")
    section = page.partition(f"\n## {table}\n")[2].partition("\n## ")[0]
    first_cells = "".join(re.findall(r"^\|([^|]*)\|", section, re.MULTILINE))
    assert {"game_id", *re.findall(r"`(\w+)`", first_cells)} == set(schema_of(table))
