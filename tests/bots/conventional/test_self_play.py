"""Whole games: the bots score well, and the review finds next to no fault with them."""

from functools import cache
from statistics import mean

import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.bots.conventional import PROFILES_PLAYED
from hanabi_logs.engine import Replay
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.rules import Verdict


@cache
def replays(bot, games=5, **settings):
    return [Replay(game) for game in simulate(bot, games=games, seed=7, **settings)]


def mistakes_per_100_moves(played, conventions):
    rulings = [ruling for replay in played for ruling in hear(replay, conventions).rulings]
    mistakes = sum(ruling.verdict is Verdict.MISTAKE for ruling in rulings)
    return 100 * mistakes / sum(replay.game.turns for replay in played)


def points_dropped(played):
    return mean(replay.game.variant.perfect_score - replay.final.stack_score for replay in played)


@pytest.mark.parametrize("bot", PROFILES_PLAYED)
def test_a_team_that_keeps_its_conventions_scores_well_and_draws_almost_no_blame(bot):
    assert points_dropped(replays(bot)) <= 4
    assert mistakes_per_100_moves(replays(bot), bot) <= 0.5


def test_a_team_that_slips_is_blamed():
    assert mistakes_per_100_moves(replays("hgroup-5", slips=0.2), "hgroup-5") >= 2


def test_hgroup_5_averages_23_with_three_players_and_strike_outs_scoring_0():
    finals = [replay.final for replay in replays("hgroup-5", games=30)]
    assert mean(final.stack_score * (final.strikes < 3) for final in finals) >= 23


@pytest.mark.parametrize("players", [2, 4, 5, 6])
def test_other_tables_score_decently(players):
    assert points_dropped(replays("hgroup-5", games=3, players=players)) <= 5


@pytest.mark.parametrize(
    "variant", ["6 Suits", "Black (6 Suits)", "Rainbow (6 Suits)", "Black Powder (6 Suits)"]
)
def test_the_covered_variants_score_decently(variant):
    assert points_dropped(replays("hgroup-3", games=2, variant=variant)) <= 7
