"""The values of a typed position's moves."""

import json
import re
from pathlib import Path

import pytest

import hanabi_logs as hl
from hanabi_logs.engine.words import move_name
from hanabi_logs.formats.position import parse_position
from hanabi_logs.library import Library
from hanabi_logs.library.teams import StoredTeam
from hanabi_logs.review.position import value_position
from hanabi_logs.rules import Move
from tests.command_line import run, run_apart
from tests.formats.test_positions import ENDING

TRASH = "Alice holds r1 r2 g1 b1 y2\nBob holds ?\n"


def valued(text, conventions="auto", **options):
    return value_position(parse_position(text), conventions, **options)


def by_name(text, conventions="auto"):
    position = valued(text, conventions)
    return {move_name(position.view, one.move): one for one in position.moves}


@pytest.mark.parametrize("conventions", ["auto", "table", "hgroup-5"])
@pytest.mark.parametrize(
    ("text", "wins", "loses"),
    [
        pytest.param(
            ENDING.replace("p5 r2", "r2 p5"),
            {"clue Alice 5", "clue Alice purple"},
            "play slot 1",
            id="clue, then play",
        ),
        pytest.param(
            f"Stacks: r5 y5 g5 b5 p4\nCards left: 0\nTurns left: 1\n{TRASH}Bob knows 3: 5",
            {"play slot 3"},
            "play slot 5",
            id="the last turn",
        ),
        pytest.param(
            "Stacks: r5 y5 g5 b4 p3\nCards left: 1\nClues: 0\nAlice holds r1 r2 p5 b1 y2\n"
            "Bob holds ?\nAlice knows 3: p5\nBob knows 1: b5, 2: p4",
            {"play slot 2"},
            "play slot 1",
            id="the order of two plays",
        ),
        pytest.param(
            "Stacks: r5 y5 g5 b5 p3\nDiscards: p4\nCards left: 1\nClues: 1\n"
            "Alice holds p4 p5 g1 b1 y2\nBob holds ?\nAlice knows 1: p4, 2: p5",
            {f"clue Alice {clue}" for clue in ("purple", "green", "blue", "yellow", *"1245")},
            "discard slot 5",
            id="a stall that leaves Alice two turns",
        ),
    ],
)
def test_a_certain_win_comes_first(text, wins, loses, conventions):
    moves = by_name(text, conventions)
    best = next(iter(moves))
    assert best in wins and moves[best].expected_score > 24.8
    assert moves[loses].loss > 0.2


@pytest.mark.parametrize("own", ["p4 p4 r3 r4 y3", "p4 g2 g3 b3 ?\nDeck: p4"])
def test_the_values_do_not_depend_on_what_the_mover_cannot_see(own):
    assert valued(ENDING.replace("? ? ? ? ?", own)).moves == valued(ENDING).moves


def test_a_last_copy_on_chop_is_saved():
    text = "Stacks: r1 y2 b1 p1\nDiscards: r4\nClues: 3\nAlice holds ?\nBob holds y1 b4 g3 p4 r4"
    best = valued(text).moves[0]
    assert best.move.is_clue and "saves Bob's red 4" in best.meaning


@pytest.mark.parametrize(("players", "size"), [(3, 5), (4, 4), (5, 4), (6, 3)])
def test_every_table_size_in_a_variant(players, size):
    cards = (f"{suit}{rank}" for suit in "mrygb" for rank in "2345")
    hands = [f"P{n} holds {' '.join(next(cards) for _ in range(size))}" for n in range(1, players)]
    head = ["Variant: Rainbow (6 Suits)", "Stacks: r1 m1", "Clues: 4", "I hold ?"]
    table = hl.evaluate_position("\n".join([*head, *hands]))
    assert table["loss"].null_count() == 0 and table["loss"][0] == 0
    assert table.filter(action="play").height == size


@pytest.mark.parametrize(
    ("text", "conventions", "why"),
    [
        (ENDING.replace("y2", "?"), "auto", "Bob sees Alice's cards, so name them all"),
        (ENDING, "none", "they need conventions"),
        (f"Variant: Duck (5 Suits)\n{ENDING}", "auto", "they do not cover Duck"),
    ],
)
def test_where_there_are_no_values_the_moves_are_listed_with_the_reason(text, conventions, why):
    position = valued(text, conventions)
    assert why in position.notes[0]
    assert position.moves and all(one.loss is None for one in position.moves)


def test_a_tried_clue_is_understood_by_the_next_player():
    after = valued(ENDING, tried=[Move.rank_clue(0, 5), Move.rank_clue(1, 4), Move.play(9)])
    assert after.moves[0].move == Move.play(4)
    assert valued(ENDING, tried=[Move.play(9), Move.play(4)]).moves == []


def test_the_example_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs" / "notation.md").read_text("utf-8")
    (example,) = re.findall(r"```hanabi\n(.*?)```", manual.partition("## Positions")[2], re.DOTALL)
    assert hl.evaluate_position(example)["target"][0] == 0  # a clue to Alice


def test_the_command_takes_the_conventions_of_the_players_team(tmp_path):
    (path := tmp_path / "position.txt").write_text(ENDING)
    team = StoredTeam("Friday", ("Alice", "Bob"), "hgroup-2")
    Library(tmp_path / "library").annotations.save_team(team)
    printed = run_apart("analyse", path, "--library", tmp_path / "library").stdout
    assert "Bob knows 1: purple, 4" in printed and "Bob's moves (Friday)" in printed


def test_the_command_and_python_agree(tmp_path):
    (path := tmp_path / "position.txt").write_text(ENDING)
    answer = json.loads(run("analyse", path, "--json").stdout)
    assert answer["player"] == "Bob" and answer["hands"][1] == [9, 8, 7, 6, 5]
    assert answer["moves"] == hl.evaluate_position(path).to_dicts()
    assert len(answer["moves"]) == 18
    path.write_text(ENDING.replace("r1 r1", "r4 r4"))
    refused = run("analyse", path)
    assert refused.returncode == 1 and "position.txt: there are 3 copies" in refused.stderr
