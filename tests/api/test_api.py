import re
import subprocess
import sys
from pathlib import Path

import polars as pl
import pytest

import hanabi_logs as hl
from hanabi_logs.formats import write_json
from hanabi_logs.rules import Move
from tests.building import random_game, with_moves
from tests.command_line import run_apart

ROOT = Path(__file__).parents[2]
GOOD = random_game(1)


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "friday.json"
    path.write_bytes(write_json(GOOD))
    return path


@pytest.fixture
def mixed(tmp_path):
    path = tmp_path / "mixed.jsonl"
    games = [GOOD, with_moves(GOOD, [Move.play(49)]), random_game(2)]
    path.write_bytes(b"\n".join(write_json(game).strip() for game in games))
    return path


def test_three_lines_give_a_turn_and_a_table(log):
    game = hl.read_game(log)
    assert str(game.state_at(turn=12)).startswith("Turn 12: score")
    assert game.table("turns")["turn"].to_list() == list(range(game.turns + 1))


def test_a_review_prints_and_draws_itself(log):
    game = hl.read_game(log)
    review = game.review("none")
    assert review.table("findings")["points"].sum() == pytest.approx(25 - game.score)
    assert "Best reachable score" in repr(review)
    assert "<iframe" in game._repr_html_()
    assert review.to_html().lower().startswith("<!doctype html>")


def test_bad_games_raise_or_are_handed_back(mixed):
    with pytest.raises(hl.IllegalMoveError, match="turn 1: Alice plays card 49"):
        list(hl.read_games(mixed))
    refused = []
    assert len(list(hl.read_games(mixed, refused=refused))) == 2
    assert [error.turn for error in refused] == [1]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.state_at(-1), "turns 0 to"),
        (lambda game: game.table("moves"), "no table"),
        (lambda game: game.review("hgroup-26"), "hgroup-26"),
        (lambda game: game.review(effort=0), "at least 1"),
    ],
)
def test_a_wrong_call_is_explained(log, call, message):
    with pytest.raises(hl.HanabiLogsError, match=message):
        call(hl.read_game(log))


def test_a_library_holds_the_same_tables(log, tmp_path):
    assert run_apart("import", log, "--library", tmp_path / "library").returncode == 0
    stored = hl.scan_table("findings", tmp_path / "library")
    assert isinstance(stored, pl.LazyFrame)
    assert stored.collect().equals(hl.read_game(log).table("findings"))


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_run(log, page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.S)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], cwd=log.parent, check=True)
