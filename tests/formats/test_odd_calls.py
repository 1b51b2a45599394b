import io
import json
import sys
from pathlib import Path

import pytest

from tests.formats.samples import as_dict, sample_game

SIMULATE = "simulate --bots random --games 1 --jobs 1 --output"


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


def test_a_user_with_no_home_folder_can_review(call, monkeypatch, capsys):
    for variable in ("HOME", "XDG_DATA_HOME", "HANABI_LOGS_LIBRARY", "HANABI_LOGS_CACHE"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert call("review game.json --conventions none") == 0
    assert call("import game.json") == 1
    assert "there is no home folder" in capsys.readouterr().err
