"""A library that is opened read-only."""

import pytest

from hanabi_logs.library import Library, StoredTeam
from hanabi_logs.library.errors import ReadOnlyError
from tests.library.samples import QUICK, files_of, game

STORED = game(0).game_id
CHANGES = {
    "import_paths": lambda library: library.import_paths([], QUICK),
    "import_bytes": lambda library: library.import_bytes([], QUICK),
    "import_games": lambda library: library.import_games([game(20)], QUICK),
    "review_again": lambda library: library.review_again([STORED], QUICK),
    "delete": lambda library: library.delete([STORED]),
    "path_to_change": lambda library: library.path_to_change(),
    "tag": lambda library: library.annotations.tag([STORED], "cup"),
    "rename": lambda library: library.annotations.rename(STORED, "Final"),
    "alias": lambda library: library.annotations.alias(["Al"], "Alice"),
    "dismiss": lambda library: library.annotations.dismiss(STORED, 3, "misplay"),
    "comment": lambda library: library.annotations.comment(STORED, 3, "Why?"),
    "correct": lambda library: library.annotations.correct(STORED, 3, None),
    "save_team": lambda library: library.annotations.save_team(StoredTeam("Us", ("A", "B"), "bga")),
    "delete_team": lambda library: library.annotations.delete_team("Us"),
    "bring_up_to_date": lambda library: library.bring_up_to_date([STORED]),
}


def test_every_change_is_refused_and_no_file_is_touched(stocked):
    before, library = files_of(stocked.path), Library(stocked.path, read_only=True)
    for change in CHANGES.values():
        with pytest.raises(ReadOnlyError, match="read-only"):
            change(library)
    assert library.game(STORED) == game(0)
    assert files_of(stocked.path) == before


@pytest.mark.parametrize("name", CHANGES)
def test_a_missing_folder_is_not_made(name, tmp_path):
    with pytest.raises(ReadOnlyError):
        CHANGES[name](Library(tmp_path / "absent", read_only=True))
    assert not (tmp_path / "absent").exists()
