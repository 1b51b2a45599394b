"""The statistics, their charts and the command, on games that the engine has reviewed."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import polars as pl
import pytest

from hanabi_logs import stats
from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.library import Library
from hanabi_logs.resources import SAMPLES
from hanabi_logs.review import Settings
from hanabi_logs.review.judge.rulings import Kind
from hanabi_logs.review.voice.kinds import kind_words
from hanabi_logs.rules import End, Stop
from hanabi_logs.views import charts
from hanabi_logs.views.team_words import convention_label
from tests.building import random_game, with_moves
from tests.command_line import run, run_apart

ODD_NAME = "[red]Zoë\x1b[2J"


@pytest.fixture(scope="module")
def games():
    played = [random_game(seed, 2 + seed % 3, care=0.8) for seed in range(5)]
    late_start = replace(random_game(7, starting_player=2), players=(ODD_NAME, "Bob", "Cathy"))
    stopped = replace(with_moves(played[0], played[0].moves[:9]), stop=Stop(End.TERMINATED))
    return [*played, late_start, stopped]


@pytest.fixture(scope="module")
def season(games, tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    library.import_games(games)
    library.import_games([random_game(9)], Settings(quick=True))
    return stats.Season(library, stats.catalogue(library))


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("samples"))
    library.import_games(islice(read_path(SAMPLES / "season-played-by-bots.jsonl"), 16))
    return stats.Season(library, stats.catalogue(library))


def test_the_accounts_add_up_to_every_lost_point(season, samples):
    for some in (season, samples):
        lost = (some.reviewed["perfect_score"] - some.reviewed["score"]).sum()
        booked = pl.concat([stats.luck_and_error(some), stats.lost_apart(some)])
        assert booked["points"].sum() == pytest.approx(lost) and lost > 0


def test_a_strike_out_forfeits_what_was_in_reach_before_its_last_strike(season):
    lost = season.reviewed.filter(end="strikeout")
    turns = season.library.scan("turns", lost["game_id"]).collect()
    in_reach = turns.group_by("game_id").agg(pl.col("best_score").get(-2))["best_score"].sum()
    assert season.charges["forfeit"].sum() == pytest.approx(in_reach) and in_reach > 0


def test_each_players_moves_are_those_of_the_replays(season, games):
    moves = Counter(game.players[event.seat] for game in games for event in Replay(game).events)
    rates = stats.player_rates(season).filter(rate="mistakes")
    assert dict(rates["player", "chances"].rows()) == moves


def test_games_on_one_deal_part_where_their_moves_differ(season):
    (deal,) = stats.repeated_deals(season).to_dicts()
    turns = stats.scores_by_turn(season, season.games.filter(deal_id=deal["deal_id"]))
    assert (deal["games"], stats.parting_turn(turns)) == (2, 10)


def test_a_chart_numbers_the_rows_of_its_table(samples):
    causes, pairs = stats.points_by_cause(samples), stats.misread_clues(samples)
    for chart, table in (
        (charts.points_chart(causes, charts.cause_label), causes),
        (charts.misread_chart(pairs), pairs),
    ):
        (rows,) = chart.to_dict()["datasets"].values()
        numbered = [(row[charts.ROW], row["value"]) for row in rows]
        assert numbered == list(enumerate(table["value"])) != []


def test_every_kind_has_words():
    assert kind_words("some_new_kind").title == "Some new kind"
    unlisted = [
        kind for kind in Kind if kind_words(kind) == (kind.replace("_", " ").capitalize(), "")
    ]
    assert unlisted == []


def test_the_command_names_the_costliest_mistake(samples):
    result = run("stats", "--library", samples.library.path)
    costliest = kind_words(stats.costliest_mistakes(samples)["kind"][0]).title
    assert result.returncode == 0
    assert f"1. {costliest}: " in result.stdout and "Mean score" in result.stdout
    to_study = convention_label(stats.Learning(samples).to_study()["convention"][0])
    assert f"1. {to_study}: " in result.stdout


def test_the_command_sets_stops_and_strike_outs_apart(season):
    output = run("stats", "--library", season.library.path).stdout
    in_play, apart = output.split("Points lost a game, in play")[1].split("Apart from the play")
    for account in ("Giving up", "Strike-outs"):
        assert account in apart and account not in in_play


def test_the_command_keeps_names_as_text_and_owns_up_to_quick_imports(season):
    output = run_apart("stats", "--library", season.library.path).stdout
    assert r"[red]Zoë\x1b[2J" in output and "\x1b" not in output
    assert "Imported quickly, with no ledger: 1 game." in output


def test_the_command_filters(season):
    assert run("stats", "--library", season.library.path, "--player", ODD_NAME).stdout.startswith(
        "1 game."
    )
    assert "No game" in run("stats", "--library", season.library.path, "--tag", "none").stdout


def test_the_command_takes_dates(samples):
    def between(since, until):
        return run("stats", "--library", samples.library.path, "--since", since, "--until", until)

    days = samples.games["played_at"].dt.date()
    assert between(days[0], days[0]).stdout.startswith(f"{(days == days[0]).sum()} game")
    assert "No game matches those dates" in between("1999-01-01", "1999-12-31").stdout
    for since, reason in (("03/04/2026", "is not a date"), ("2026-05-01", "is after")):
        refused = between(since, "2026-04-01")
        assert refused.returncode == 2 and reason in refused.stderr


def test_the_command_says_what_to_do_with_an_empty_library(tmp_path):
    result = run("stats", "--library", tmp_path / "new")
    assert result.returncode == 0 and "hanabi-logs import" in result.stdout
    assert not (tmp_path / "new").exists()
