"""Measurements of play, by bots or people, as polars tables."""

from hanabi_logs.stats.lab.behaviour import behaviour
from hanabi_logs.stats.lab.groups import compare, given_up_by_move
from hanabi_logs.stats.lab.responses import action_response, coordination
from hanabi_logs.stats.lab.sample import Sample, load
from hanabi_logs.stats.lab.scores import cross_play, score_distribution, scores
from hanabi_logs.stats.lab.symmetry import symmetry

__all__ = [
    "Sample",
    "action_response",
    "behaviour",
    "compare",
    "coordination",
    "cross_play",
    "given_up_by_move",
    "load",
    "score_distribution",
    "scores",
    "symmetry",
]
