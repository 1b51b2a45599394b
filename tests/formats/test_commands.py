import json

import pytest
from typer.testing import CliRunner

import hanabi_logs.cli.commands.convert
import hanabi_logs.cli.commands.download  # noqa: F401  (importing a command adds it to the app)
from hanabi_logs.cli.app import app
from hanabi_logs.formats import read_path, write_json
from tests.command_line import run_apart
from tests.formats.samples import TYPED, as_dict, sample_game


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def logs(tmp_path):
    path = tmp_path / "logs" / "night.jsonl"
    path.parent.mkdir()
    path.write_bytes(b"\n".join(write_json(sample_game(seed)) for seed in (1, 2)))
    return path


@pytest.mark.parametrize(
    ("name", "flags", "start"),
    [
        ("out.json", [], b'[\n{"players"'),
        ("out.jsonl", ["--generation", "4"], b'{"playerNames"'),
        ("out.json", ["--to", "site"], b'[\n{"playerNames"'),
        ("out.jsonl.gz", [], b"\x1f\x8b"),
        ("out.txt", [], b"https://hanab.live/replay-json/"),
        ("out.hanabi", [], b"Players: Alice"),
        ("out.txt", ["--to", "notation"], b"Players: Alice"),
    ],
)
def test_convert_writes_what_reads_back(logs, name, flags, start):
    output = logs.with_name(name)
    for _ in range(2):  # the second time, the folder holds the output too
        result = invoke("convert", logs.parent, "--output", output, *flags)
    assert (result.exit_code, result.stdout) == (0, f"Wrote 2 games to {output}.\n")
    assert output.read_bytes().startswith(start)
    assert [g.game_id for g in read_path(output)] == [g.game_id for g in read_path(logs)]


def test_convert_keeps_the_good_games_and_explains_the_rest(logs):
    illegal = as_dict(sample_game(1)) | {"actions": [{"type": 0, "target": 9}]}
    logs.write_bytes(write_json(sample_game(1)) + b"\n" + json.dumps(illegal).encode())
    result = run_apart("convert", logs, "--output", "-")
    assert result.returncode == 1
    assert json.loads(result.stdout) == as_dict(sample_game(1))
    assert "game on line 2, turn 1: Alice plays card 9, which is in Bob's hand" in result.stderr


def test_convert_spoils_no_file_when_it_has_nothing_to_write(logs):
    typed, links = logs.with_name("typed.hanabi"), logs.with_name("links.txt")
    invoke("convert", logs, "--output", links)
    before = links.read_bytes()
    typed.write_text(TYPED)
    result = invoke("convert", typed, "--output", links)
    assert (result.exit_code, "needs the whole deck" in result.stderr) == (1, True)
    assert links.read_bytes() == before


def test_download_saves_games_and_names_those_that_are_missing(site, tmp_path):
    site.add(sample_game(1), 7)
    output = tmp_path / "games.jsonl"
    result = invoke("download", 7, 8, "--output", output, "--server", site.address)
    assert result.exit_code == 1
    assert result.stdout.startswith(f"Saved 1 game to {output}.")
    assert "game 8: the server answers 404" in result.stderr
    assert invoke("download").exit_code == 2
