import json
import subprocess
import sys
from dataclasses import replace

import pytest

from hanabi_logs.formats import write_json
from hanabi_logs.rules import Move
from tests.board.games import finesse
from tests.building import build_game, random_game, with_moves
from tests.command_line import run, run_apart

LOST_FIVE = build_game(
    "r1 r2 r3 r4 r5", "b1 b2 b3 b4 b5", moves=[Move.rank_clue(1, 5), Move.discard(9)]
)


def save(tmp_path, *games):
    path = tmp_path / "games.jsonl"
    path.write_bytes(b"\n".join(write_json(game).strip() for game in games))
    return path


def test_the_ledger_and_graph_are_printed_with_names_as_text(tmp_path):
    game = replace(LOST_FIVE, players=("[bold]Zoë", "\x1b[2JBob\nRefused"))
    result = run_apart("review", save(tmp_path, game), "--conventions", "none", encoding="utf-8")
    assert result.returncode == 0
    assert "[bold]Zoë" in result.stdout
    assert "\x1b" not in result.stdout
    assert "\nRefused" not in result.stdout
    assert "-1  mistake" in result.stdout
    assert "25 |##\n" in result.stdout


def test_each_convention_is_named_with_its_level_turns_and_link(tmp_path):
    game = with_moves(finesse(), [Move.color_clue(2, 0), Move.play(9)])
    result = run("review", save(tmp_path, game), "--conventions", "hgroup-1")
    link = "https://hanabi.github.io/level-1#the-finesse"
    assert f"  finesse (level 1): turns 1, 2\n    {link}\n" in result.stdout


def test_json_and_html_keep_the_good_games(tmp_path):
    good = random_game(5)
    bad = replace(with_moves(good, [Move.play(0), Move.play(1)]), source_id="7")
    result = run("review", save(tmp_path, bad, good), "--json", "--html", tmp_path / "r.html")
    assert result.returncode == 1
    assert "game 7" in result.stderr
    assert "turn 2: Bob plays card 1, which is in Alice's hand" in result.stderr
    review = json.loads(result.stdout)
    assert list(review) == ["game", "findings", "turns", "clues"]
    points = sum(finding["points"] for finding in review["findings"])
    assert points == pytest.approx(25 - review["game"]["score"])
    assert "<script" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_wrong_call_exits_with_2(tmp_path):
    log = save(tmp_path, LOST_FIVE)
    assert run("review", tmp_path / "missing.json").returncode == 2
    assert run("review", log, "--conventions", "hgroup-26").returncode == 2
    assert run("review", log, "--html", log).returncode == 2


@pytest.mark.parametrize("arguments", [["--help"], ["import", "--help"]])
def test_help_loads_no_heavy_library(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "hanabi_logs", *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "polars", "pyarrow", "streamlit"}
