import re
import shlex
from pathlib import Path

import pytest

import hanabi_logs as hl
from hanabi_logs import lab
from hanabi_logs.stats.lab import Sample
from tests.command_line import run
from tests.stats.made_up import MadeUpLibrary


def move(turn, action, loss, best="play"):
    return {"turn": turn, "action": action, "loss": loss, "best_move": {"action": best}}


@pytest.fixture
def sample(tmp_path):
    library = MadeUpLibrary(tmp_path)
    first = library.add(
        score=24, moves=[move(1, "discard", 1.0, "rank_clue"), move(2, "play", 0.0)]
    )
    second = library.add(
        score=20,
        moves=[
            move(1, "discard", 2.0, "color_clue"),
            move(2, "rank_clue", 1.0),
            move(3, "play", 9.0),
        ],
    )
    quick = library.add(score=22, moves=[move(1, "play", None)])
    unfinished = library.add(score=0, end="unfinished", moves=[move(1, "play", 5.0)])
    said = library.annotations
    said.tag([first, second, quick, unfinished], "New")
    said.tag([quick], "old")
    said.dismiss(second, 3, "strike")
    tables = map(library.scan, ("games", "turns", "clues"))
    return Sample(*tables, {}, said.tags(), said.dismissed())


def test_each_tag_has_its_score_and_the_points_given_up(sample):
    new, old = lab.compare(sample).drop("variant", "num_players").to_dicts()
    assert new == pytest.approx(
        {"tag": "New", "games": 3, "mean": 22, "stderr": 2 / 3**0.5, "valued_games": 2}
        | {"given_up": 2, "given_up_stderr": 1, "valued_share": 4 / 120}
    )
    assert (old["mean"], old["given_up"], old["valued_share"]) == (22, None, None)


def test_the_kinds_of_move_add_up_to_the_points_given_up(sample):
    kinds = lab.given_up_by_move(sample, "new").drop("variant", "num_players", "tag")
    assert kinds.rows() == [("discard", "clue", 1, 1.5, 0.5), ("clue", "play", 0.5, 0.5, 0.5)]


def test_an_unfinished_game_is_in_no_table_of_scores(sample):
    assert lab.scores(sample).select("games", "mean").row(0) == (3, 22)
    assert lab.score_distribution(sample)["score"].to_list() == [20, 22, 24]
    assert set(lab.cross_play(sample)["mean"]) == {22}


def test_a_missing_tag_is_explained(sample):
    with pytest.raises(hl.HanabiLogsError, match=r"no game has the tag 'nwe'.*'New' and 'old'"):
        lab.compare(sample, ["nwe"])
    with pytest.raises(hl.HanabiLogsError, match="import --tag"):
        lab.compare(lab.simulate("random", games=1))


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs/lab.md").read_text(encoding="utf-8")
    commands, code = re.search(r"```sh\n([^`]*--tag[^`]*)```\s*```python\n([^`]*)", page).groups()
    monkeypatch.chdir(tmp_path)
    for seed, name in enumerate(("old", "new")):
        lab.simulate("random", games=1, seed=seed).save(f"{name}.jsonl")
    for command in commands.splitlines():
        assert run(*shlex.split(command)[1:]).returncode == 0
    exec(code, {"lab": lab})
    assert "shape: (2, 10)" in capsys.readouterr().out
