import csv
import json
from dataclasses import replace

import polars as pl
import pytest

from hanabi_logs.formats.outputs import OutputError
from hanabi_logs.library import TABLES, LibraryError
from hanabi_logs.library.export import as_cells
from tests.library.samples import QUICK, game


def csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("table", TABLES)
def test_every_table_exports_in_both_formats(stocked, tmp_path, table):
    stored = stocked.scan(table).collect()
    for name in ("out.parquet", "new/OUT.CSV"):
        stocked.export(table, tmp_path / name)
    assert pl.read_parquet(tmp_path / "out.parquet").equals(stored)
    rows = csv_rows(tmp_path / "new/OUT.CSV")
    assert (len(rows), list(rows[0])) == (len(stored), stored.columns)


def test_a_name_or_note_never_becomes_a_formula(library, tmp_path):
    players, notes = ('=SUM(1,"2")', "@Zoë"), (("+1", 'a\n=2,"'), ())
    played = replace(game(0), players=players, notes=notes, source="=1.json", source_id="-2+3")
    library.import_games([played], QUICK)
    library.export("games", tmp_path / "games.csv")
    (row,) = csv_rows(tmp_path / "games.csv")
    assert (row["source"], row["source_id"]) == ("'=1.json", "'-2+3")
    assert json.loads(row["players"]) == list(players)
    assert json.loads(row["notes"]) == [list(notes[0]), []]
    assert bytes.fromhex(row["moves"]) == played.packed_moves
    assert not [cell for cell in row.values() if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("text", ["=a", "+a", "-a", "@a", "\ta", "\ra", "  =a", "\uff1da"])
def test_each_start_of_a_formula_is_quoted(text):
    cells = as_cells(pl.LazyFrame({"text": [text, "a=b"], "pace": [-1, 0]})).collect()
    assert cells.rows() == [("'" + text, -1), ("a=b", 0)]


def test_an_empty_library_exports_its_columns(library, tmp_path):
    library.export("clues", tmp_path / "clues.csv")
    assert (tmp_path / "clues.csv").read_text().startswith("game_id,turn,giver,")


def test_wrong_places_are_refused(stocked, tmp_path):
    with pytest.raises(OutputError, match=r"\.parquet or \.csv"):
        stocked.export("games", tmp_path / "games.xlsx")
    with pytest.raises(OutputError, match="own files"):
        stocked.export("games", stocked.path / "games" / "all.parquet")


def test_a_failed_export_leaves_the_earlier_file(stocked, tmp_path):
    (tmp_path / "turns.csv").write_text("game_id,turn")
    next((stocked.path / "turns").iterdir()).write_bytes(b"PAR1 cut short")
    with pytest.raises(LibraryError, match="hanabi-logs check"):
        stocked.export("turns", tmp_path / "turns.csv")
    assert [path.read_text() for path in tmp_path.iterdir() if path.is_file()] == ["game_id,turn"]
