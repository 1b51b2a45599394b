from collections import Counter, defaultdict
from dataclasses import replace
from statistics import mean, stdev

import polars as pl
import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.engine import Replay
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import IllegalMoveError, Move
from hanabi_logs.stats import lab
from hanabi_logs.stats.lab import overview
from hanabi_logs.views.lab_charts import cross_play_chart
from tests.building import random_game, with_moves
from tests.reference_data import reference_lines, reference_path

QUICK = Settings(quick=True)


def named(seed, *players, **options):
    return replace(random_game(seed, len(players), **options), players=players)


def test_the_figures_of_a_team():
    games = simulate("hat", games=20, seed=1, slips=0.03)
    outcomes = [Replay(game).outcome for game in games]
    scores = [outcome.score for outcome in outcomes]
    bombed = [int(outcome.strikes == 3) for outcome in outcomes]
    perfect = [int(score == 25) for score in scores]
    assert any(bombed) and any(perfect)
    assert lab.scores(games).row(0, named=True) == pytest.approx(
        {
            "variant": "No Variant",
            "num_players": 3,
            "team": "hat (slips 0.03)",
            "games": 20,
            "mean": mean(scores),
            "stderr": stdev(scores) / 20**0.5,
            "strict_mean": mean(scores),
            "lenient_mean": mean(outcome.stack_score for outcome in outcomes),
            "perfect_rate": mean(perfect),
            "perfect_stderr": stdev(perfect) / 20**0.5,
            "bomb_out_rate": mean(bombed),
            "bomb_out_stderr": stdev(bombed) / 20**0.5,
        }
    )
    shares = dict(lab.score_distribution(games).select("score", "share").rows())
    assert shares == pytest.approx({score: scores.count(score) / 20 for score in scores})


def test_a_log_that_keeps_its_score_on_a_bomb_out_is_also_given_strictly():
    game = random_game(1, care=0, keep_score_on_loss=True)
    row = lab.scores([game]).row(0, named=True)
    assert row["mean"] == row["lenient_mean"] > row["strict_mean"] == 0
    assert row["stderr"] is None


def test_each_mean_of_a_cross_play_cell_is_charted_with_its_own_error():
    games = [random_game(seed, 2, care=0.8) for seed in range(12)]
    cells = lab.cross_play(games).filter(agent="Alice")
    stacks = [Replay(game).outcome.stack_score for game in games]
    (charted,) = cross_play_chart(cells, "lenient_mean").to_dict()["datasets"].values()
    assert charted[0]["error"] == pytest.approx(stdev(stacks) / 12**0.5) != cells["stderr"][0]


def test_settings_are_never_pooled():
    games = [random_game(0, 2), random_game(0, 3), random_game(0, 3, variant="6 Suits")]
    alice = lab.scores(games, by="agent").filter(agent="Alice")
    assert alice.select("variant", "num_players", "games").rows() == [
        ("6 Suits", 3, 1),
        ("No Variant", 2, 1),
        ("No Variant", 3, 1),
    ]


def test_cross_play_has_a_cell_for_each_agent_with_one_seat_or_all():
    games = [
        named(1, "a #1", "b #2", "b #3"),
        named(2, "b #1", "b #2", "a #3"),
        named(3, "a #1", "a #2", "a #3"),
        named(4, "Cathy", "Alice", "Bob"),
    ]
    cells = lab.cross_play(games)
    assert cells.select("agent", "partners", "games").rows() == [
        ("Alice", "Bob + Cathy", 1),
        ("Bob", "Alice + Cathy", 1),
        ("Cathy", "Alice + Bob", 1),
        ("a", "a", 1),
        ("a", "b", 2),
    ]
    assert cells["mean"][-1] == mean(Replay(game).outcome.score for game in games[:2])


def test_a_library_gives_the_same_tables_as_its_games(tmp_path):
    games = [random_game(seed, 2 + seed % 2) for seed in range(6)]
    library = Library(tmp_path)
    library.import_games(games[::-1], QUICK)
    for measure in (lab.scores, lab.cross_play, lab.behaviour, lab.coordination):
        assert measure(library).equals(measure(games))


def test_aliases_join_names_and_a_filter_narrows_every_table(tmp_path):
    games = [named(1, "ali", "Bob"), named(2, "Alice", "Bob"), named(3, "Alice", "Bob", "Cathy")]
    library = Library(tmp_path)
    library.import_games(games, QUICK)
    library.annotations.alias(["ali"], "Alice")
    pairs = lab.load(library, pl.col("num_players") == 2)
    assert lab.scores(pairs).select("team", "games").rows() == [("Alice + Bob", 2)]
    assert lab.behaviour(pairs)["turns"].sum() == games[0].turns + games[1].turns
    assert lab.behaviour(overview.latest(pairs, 1))["turns"].sum() == games[1].turns


def test_no_games_give_empty_tables(tmp_path):
    for measure in (lab.scores, lab.score_distribution, lab.cross_play, lab.behaviour):
        assert measure([]).is_empty() and measure(Library(tmp_path)).is_empty()
    assert lab.coordination([]).is_empty()


def test_an_illegal_game_is_explained():
    with pytest.raises(IllegalMoveError, match="turn 1"):
        lab.scores([with_moves(random_game(0), [Move.discard(0)])])


def test_each_pyhanabi_agent_has_the_mean_score_of_its_logs(tmp_path):
    expected, bomb_outs = defaultdict(list), Counter()
    for line in reference_lines("real/pyhanabi-expected.jsonl.gz"):
        if "illegal_turn" not in line:
            expected[line["agent"]].append(line["score"])
            bomb_outs[line["agent"]] += line["strikes"] == 3
    library = Library(tmp_path)
    library.import_paths([reference_path("real/pyhanabi-logs.zip")], QUICK)
    found = lab.scores(library, by="agent").filter(pl.col("agent") != "You")
    assert found.select("agent", "games", "mean").rows() == [
        (agent, len(scores), sum(scores) / len(scores))
        for agent, scores in sorted(expected.items())
    ]
    for row in found.rows(named=True):
        assert row["bomb_out_rate"] * row["games"] == pytest.approx(bomb_outs[row["agent"]])
