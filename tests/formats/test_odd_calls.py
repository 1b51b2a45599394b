import errno
import io
import json
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from hanabi_logs.cli import main
from tests.formats.samples import as_dict, sample_game

SIMULATE = "simulate --bots random --games 1 --jobs 1 --output"


@pytest.fixture
def call(tmp_path, monkeypatch):
    """Runs a command beside game.json, and gives its exit status."""
    monkeypatch.chdir(tmp_path)
    log = as_dict(sample_game(1)) | {"players": ["Zoë", "Łukasz", "Cathy"]}
    Path("game.json").write_text(json.dumps(log))

    def run(command):
        monkeypatch.setattr(sys, "argv", ["hanabi-logs", *command.split()])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code

    return run


@pytest.mark.parametrize(("encoding", "name"), [("ascii", rb"Zo\xeb"), ("cp1252", b"Zo\xeb")])
def test_letters_that_the_terminal_lacks_are_spelled_out(call, monkeypatch, encoding, name):
    screen = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(screen, encoding))
    assert call("review game.json") == 0
    assert name + rb", \u0141ukasz" in screen.getvalue()


@pytest.mark.parametrize("command", ["review game.json --html", SIMULATE])
def test_an_outputs_folder_is_made(call, command):
    assert call(f"{command} new/folder/out") == 0
    assert Path("new/folder/out").stat().st_size


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("review game.json --html game.json/out.html", "is a file, not a folder"),
        ("convert game.json --output game.json/a/out.json", "is a file, not a folder"),
        ("export games --output game.json/out.csv", "is a file, not a folder"),
        ("import game.json --library game.json/library", "is a file, not a folder"),
        (f"{SIMULATE} game.json/out.jsonl", "is a file, not a folder"),
        ("convert game.json --output out.csv", "writes no .csv file"),
        ("review game.json --variant Rainbo", "unknown variant"),
    ],
)
def test_a_wrong_call_is_refused_before_any_work(call, capsys, command, message):
    assert call(command) == 2
    printed = capsys.readouterr()
    assert not printed.out
    assert message in " ".join(word for word in printed.err.split() if word not in "│|")


def test_a_name_cannot_add_a_line_to_a_refusal(call, capsys):
    log = as_dict(sample_game(1)) | {"actions": [{"type": 0, "target": 9}]}
    Path("bad.json").write_text(json.dumps(log | {"players": ["A\nRefused: x", "B", "C"]}))
    assert call("review bad.json") == 1
    assert r"A\nRefused: x plays card 9" in capsys.readouterr().err


def test_convert_does_not_replace_one_of_the_folders_own_logs(call):
    Path("other.json").write_text(json.dumps(as_dict(sample_game(2))))
    before = Path("game.json").read_bytes()
    assert call("convert . --output game.json") == 2
    assert Path("game.json").read_bytes() == before


def test_a_full_disk_leaves_the_earlier_output_whole(call, monkeypatch, capsys):
    def fill_the_disk(_source, file):
        file.write(b"{")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("out.json").write_text("earlier")
    monkeypatch.setattr("hanabi_logs.cli.commands.convert.shutil", Mock(copyfileobj=fill_the_disk))
    assert call("convert game.json --output out.json") == 1
    assert "Error: No space left on device" in capsys.readouterr().err
    assert Path("out.json").read_text() == "earlier"
    assert not list(Path().glob(".*.draft"))
