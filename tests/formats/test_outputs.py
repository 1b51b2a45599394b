"""No command writes over a user's work, or leaves half a file."""

import json
import resource
from pathlib import Path

import pytest

from hanabi_logs import HanabiLogsError, lab
from hanabi_logs.formats import write_json, write_link, write_notation
from hanabi_logs.formats.outputs import OutputError, check_place
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from tests.formats.samples import TYPED, as_dict, sample_game

COMMANDS = {
    "review game.json --conventions none --html": "out.html",
    "stats --night --library library --html": "out.html",
    "simulate --bots random --games 9 --jobs 1 --output": "out.jsonl",
    "convert game.json --output": "out.json",
    "convert game.json --to link --output": "out.txt.gz",
    "convert game.json --to notation --output": "out.txt",
    "convert game.json --to site --output": "out.json",
    "export games --library library --output": "out.csv",
    "export turns --library library --output": "out.parquet",
}
USERS_WORK = (
    json.dumps(as_dict(sample_game(2))),
    TYPED,
    "# Ben's birthday\n" + write_notation(sample_game(2)),
    f"Look at turn 12: {write_link(sample_game(2))}",
    "<!doctype html><title>Mine</title>",
    "game_id,my_rating\nabc,5",
)


@pytest.fixture
def library(call):
    library = Library("library")
    library.import_games([sample_game(1)], Settings(quick=True))
    library.annotations.tag([sample_game(1).game_id], "friday")
    return library


@pytest.mark.parametrize(("command", "name"), COMMANDS.items())
def test_only_an_earlier_output_is_replaced(call, library, command, name):
    for work in USERS_WORK:
        Path(name).write_text(work)
        assert call(f"{command} {name}") == 2
        assert Path(name).read_text() == work
    Path(name).write_text("")
    assert [call(f"{command} {name}") for _ in range(2)] == [0, 0]
    assert Path(name).stat().st_size


@pytest.mark.parametrize(("command", "name"), COMMANDS.items())
def test_a_full_disk_leaves_the_earlier_output_whole(call, library, capsys, command, name):
    call(f"{command} {name}")
    before, limits = Path(name).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        statuses = [call(f"{command} {output}") for output in (name, f"new-{name}")]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (statuses, Path(name).read_bytes()) == ([1, 1], before)
    assert {path.name for path in Path().iterdir()} == {"game.json", "library", name}


def test_nothing_of_a_library_is_a_place_for_an_output(call, library):
    Path("shortcut").symlink_to("library/annotations.json")
    own = [*library.path.rglob("*"), library.path / "practice.json", Path("shortcut")]
    for path in own:
        with pytest.raises(OutputError, match="own files"):
            check_place(path)
    assert call("download 1 --output library/practice.json") == 2
    assert call("export games --library library --output library/games.csv") == 0


def test_simulated_games_do_not_replace_peoples(call):
    assert call("convert game.json --output friday.jsonl") == 0
    assert call("simulate --bots random --output friday.jsonl") == 2
    with pytest.raises(HanabiLogsError, match="not a file of simulated games"):
        lab.simulate("random", games=1).save("friday.jsonl")


@pytest.mark.parametrize(
    "log",
    [write_json(sample_game(2)), write_json(sample_game(2))[:-9], write_json(sample_game(1))],
    ids=["another game", "a typo", "the same moves under other names"],
)
def test_convert_keeps_a_log_of_the_folder_that_it_reads(call, log):
    Path("x.json").write_bytes(log)
    assert call("convert . --output x.json") == 2
    assert call("convert x.json --output x.json") == 2
    assert Path("x.json").read_bytes() == log


def test_download_adds_to_no_json_of_another_kind(call, site, capsys):
    Path("settings.json").write_text('{"theme": "dark"}')
    assert call(f"download 1 --server {site.address} --output settings.json") == 1
    assert "choose another file" in capsys.readouterr().err
