import polars as pl
import pytest

from tests.command_line import run
from tests.library.samples import QUICK, games, opening, write_log
from tests.reference_data import reference_path


@pytest.fixture
def command(library):
    """Runs a command on the test's library. Gives the exit status and all that was printed."""

    def on_library(*arguments):
        result = run(*arguments, "--library", library.path)
        return result.returncode, result.stdout + result.stderr

    return on_library


def test_import_export_check_and_rebuild(command, library, tmp_path):
    status, printed = command("import", write_log(tmp_path / "a.jsonl", games(3)), "--quick")
    assert (status, printed.splitlines()[0]) == (0, "Added 3 games.")
    assert command("export", "games", "--output", tmp_path / "games.csv")[0] == 0
    assert pl.read_csv(tmp_path / "games.csv")["source_id"].to_list() == [1, 2, 3]

    next((library.path / "turns").iterdir()).unlink()
    status, printed = command("check")
    assert (status, "hanabi-logs rebuild" in printed) == (1, True)
    status, printed = command("export", "turns", "--output", tmp_path / "turns.csv")
    assert (status, "hanabi-logs check" in printed) == (1, True)
    assert command("rebuild")[0] == 0
    status, printed = command("check")
    assert (status, "is sound: 3 games in 5 files" in printed) == (0, True)


def test_only_a_flag_that_was_given_changes_a_stored_game(command, library, tmp_path):
    log, profile = write_log(tmp_path / "a.jsonl", [opening(0)]), tmp_path / "ours.toml"
    profile.write_text('base = "basics"')
    ours = ("ours.toml", 'base = "basics"', 2)
    for flags, stored in (
        (["--conventions", profile, "--effort", 2], ours),
        ([], ours),
        (["--conventions", "auto"], ("auto", None, 2)),
        (["--conventions", "none", "--effort", 1], ("none", None, 1)),
    ):
        assert command("import", log, *flags)[0] == 0
        games = library.scan("games").select("conventions_asked", "conventions_toml", "effort")
        assert games.collect().row(0) == stored


def test_import_tags_new_and_stored_games(command, library, tmp_path):
    library.import_games(games(2), QUICK)
    log = write_log(tmp_path / "a.jsonl", games(3)[1:])
    assert command("import", log, "--quick", "--tag", "run 7", "--tag", " gpt ")[0] == 0
    tagged = {(one.game_id, tag) for one in games(3)[1:] for tag in ("run 7", "gpt")}
    assert set(library.annotations.tags().rows()) == tagged


@pytest.mark.parametrize(
    "arguments",
    [
        ["import"],
        ["import", "no-such-file.json"],
        ["import", __file__, "--conventions", "hgroup-26"],
        ["import", __file__, "--jobs", "0"],
        ["import", __file__, "--tag", " "],
        ["export", "moves", "--output", "moves.csv"],
        ["export", "games", "--output", "games.xlsx"],
    ],
)
def test_a_wrong_call_exits_with_2_and_makes_nothing(command, library, arguments):
    assert command(*arguments)[0] == 2
    assert not library.path.exists()


def test_the_real_games(command):
    log = reference_path("real/hanab-live.jsonl")
    status, printed = command("import", log, "--quick")
    assert (status, "Added 96 games; 3 refused" in printed) == (1, True)
    refusals = [line for line in printed.splitlines() if line.startswith("Refused")]
    for number, refusal in zip((81, 85, 87), refusals, strict=True):
        assert f"game {number} " in refusal
        assert "hands of four cards" in refusal
    assert "Added 0 games; 96 already there" in command("import", log, "--quick")[1]
