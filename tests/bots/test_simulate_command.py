import subprocess
import sys
from pathlib import Path

from hanabi_logs.bots import simulate
from hanabi_logs.formats import read_path, write_json
from tests.building import random_game
from tests.command_line import run

OWN_BOT = """
class Reckless:
    def move(self, view, rng):
        return rng.choice([move for move in view.legal_moves() if not move.is_clue])

class Broken:
    def move(self, view, rng):
        raise KeyError("plan")
"""


def installed(folder, *arguments):
    """The installed command, which unlike `python -m` does not have its folder on the path."""
    (folder / "my_bot.py").write_text(OWN_BOT)
    command = [Path(sys.executable).with_name("hanabi-logs"), "simulate", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def test_the_bytes_do_not_depend_on_the_workers(tmp_path):
    call = ["--bots", "my_bot:Reckless,hat,random", "--games", "105", "--slips", "0.1"]
    for jobs in "12":
        done = installed(tmp_path, *call, "--seed", "7", "--jobs", jobs, "--output", jobs)
        assert done.returncode == 0, done.stderr
    assert "Wrote 105 games" in done.stdout
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    games = list(read_path(tmp_path / "2"))
    assert len({game.game_id for game in games}) == 105
    assert games[0].players[0] == "my_bot:Reckless (slips 0.1) #1"


def test_like_plays_the_deal_of_a_log(tmp_path):
    model, log, output = random_game(2, 4), tmp_path / "friday.json", tmp_path / "again.jsonl"
    log.write_bytes(write_json(model))
    done = run("simulate", "--bots", "hat", "--like", log, "--games", 1, "--output", output)
    assert done.returncode == 0, done.stderr
    (game,) = read_path(output)
    assert game.game_id == simulate("hat", like=model, games=1)[0].game_id
    assert game.deal_id == model.deal_id


def test_the_log_given_to_like_is_not_overwritten(tmp_path):
    log = tmp_path / "friday.json"
    log.write_text("mine")
    assert run("simulate", "--bots", "hat", "--like", log, "--output", log).returncode == 2
    assert log.read_text() == "mine"


def test_a_failing_bot_gives_a_message_and_spares_an_earlier_file(tmp_path):
    earlier = write_json(simulate("random", games=1)[0])
    (tmp_path / "games.jsonl").write_bytes(earlier)
    done = installed(tmp_path, "--bots", "my_bot:Broken", "--output", "games.jsonl")
    assert done.returncode == 1
    assert "my_bot:Broken failed: KeyError: 'plan' (my_bot.py, line 8)" in done.stderr
    assert "Traceback" not in done.stderr
    assert (tmp_path / "games.jsonl").read_bytes() == earlier


def test_an_unknown_bot_is_a_wrong_call(tmp_path):
    done = run("simulate", "--bots", "hta", "--output", tmp_path / "games.jsonl")
    assert done.returncode == 2
    assert "there is no bot called 'hta'" in done.stderr
