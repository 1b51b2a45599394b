from dataclasses import replace

import numpy as np
import pytest

from hanabi_logs.conventions import appraise, load_profile, mind_of
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine import State
from hanabi_logs.evaluation.network import shipped_weights
from hanabi_logs.evaluation.notes import NOTES, notes_after, notes_of
from hanabi_logs.rules import Game, Move, MoveKind, Rules
from training import games, habit_games, quick_games


@pytest.mark.parametrize("adviser", [None, shipped_weights()], ids=["plain", "advised"])
def test_a_part_is_the_same_each_time_and_is_not_played_again(tmp_path, monkeypatch, adviser):
    monkeypatch.setattr(games, "GAMES_IN_A_PART", 1)
    for name in "ab":
        (tmp_path / name).mkdir()
    first, second = (games.make_part(tmp_path / name, 7, 0, adviser) for name in "ab")
    steps = np.load(first)["steps"]
    assert np.array_equal(steps, np.load(second)["steps"])
    assert steps["is_set_aside"].any()
    assert set(steps["line"]) == {0, 1}
    monkeypatch.setattr(games, "random_table", None)
    assert games.make_part(tmp_path / "a", 7, 0, adviser) == first


def test_the_habitual_bots_believe_what_the_reader_says_that_they_do(monkeypatch):
    """So their compiled games stand for games played through the reader."""
    team = [Habits(Discards.NEWEST), Habits(means_play=False, plays_on_clue=False)]
    monkeypatch.setattr(quick_games, "VARIANTS", {"No Variant": 1})
    monkeypatch.setattr(quick_games, "PLAYERS", {2: 1})
    monkeypatch.setattr(habit_games, "random_habits", lambda *_: team)
    monkeypatch.setattr(habit_games, "_RATE_OF_TRYING", 0.0)
    lines, steps = habit_games.habit_part(1, np.random.default_rng(0))
    profile = replace(load_profile("table"), habits=tuple(team))
    state = State.deal(Game(players=("A", "B"), rules=Rules(), deck=bytes(lines[0]["deck"][:50])))
    assert len(steps) > 20
    for step in steps[1:]:
        kind, target, value = step["move"].tolist()
        move = Move(MoveKind(kind), target, value)
        mind = mind_of(profile, state.seen_by(state.to_move))
        (notes,) = notes_after(appraise(profile, mind, move)) if move.is_clue else notes_of(mind)
        assert all(np.array_equal(notes[name], step["notes"][name]) for name in NOTES.names)
        state = state.apply(move)
