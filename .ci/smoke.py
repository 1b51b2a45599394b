"""Uses each dependency once, through the product. `check-floors` runs it on the lowest versions."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

import hanabi_logs as hl
import hanabi_logs.cli.commands.stats  # importing a command adds it to the app
from hanabi_logs import formats
from hanabi_logs.cli.app import app
from hanabi_logs.engine import Replay
from hanabi_logs.hindsight.sat import ask_by_sat
from hanabi_logs.hindsight.solver import Solver
from hanabi_logs.library import Library
from tests.dashboard.serving import serve
from tests.formats.fake_site import FakeSite
from tests.formats.samples import ah2ac2_arrays, read_one, safetensors_file, sample_game


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    library.import_games([sample_game(1), sample_game(2)])
    library.annotations.tag([sample_game(1).game_id], "friday")
    return library


def test_these_are_the_lowest_versions():
    others = subprocess.check_output([sys.executable, Path(__file__).with_name("floors.py")])
    assert not others


def test_a_log_with_comments_is_reviewed(tmp_path):
    (tmp_path / "game.jsonc").write_bytes(b"{ // Friday\n" + formats.write_json(sample_game(1))[1:])
    assert "<title>" in hl.read_game(tmp_path / "game.jsonc").review().to_html()


def test_safetensors_are_read():
    assert read_one(safetensors_file(ah2ac2_arrays([sample_game(1)]))).moves == sample_game(1).moves


def test_the_sat_solver_finds_a_line():
    state = Replay(sample_game(1, 2, variant="2 Suits, 3 Ranks", extra_cards=-3)).states[0]
    assert ask_by_sat(Solver(state, state.deck), state.position, 1, 1000).line.cards >= 1


def test_a_game_is_downloaded(tmp_path):
    with FakeSite() as site:
        site.add(sample_game(1), 7)
        assert formats.download(["7"], tmp_path / "games.jsonl", server=site.address).saved == 1


def test_a_library_is_read_exported_and_summed_up(library, tmp_path):
    assert library.review(sample_game(1).game_id).replay.game.moves == sample_game(1).moves
    for name in ("turns.csv", "turns.parquet"):
        library.export("turns", tmp_path / name)
    page = tmp_path / "night.html"
    call = ["stats", "--library", str(library.path), "--html", str(page)]
    assert CliRunner().invoke(app, call, catch_exceptions=False).stdout.startswith("2 games")


def test_the_dashboard_is_served_behind_its_password(library):
    with (
        serve(library.path, HANABI_LOGS_PASSWORD="secret") as dashboard,
        httpx.Client(base_url=dashboard.url, trust_env=False, timeout=60) as client,
    ):
        assert "too long" in client.post("/", data={"password": "x" * 10_000}).text
        client.post("/", data={"password": "secret"})
        assert client.get("/_stcore/health").text == "ok"
