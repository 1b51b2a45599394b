"""A sample of each set, far enough from its figures that only a real fall shows."""

import pytest

from benchmarks.conventions import labelled, people
from tests.reference_data import reference_path


@pytest.fixture
def data():
    return reference_path("labelled").parent


def check(tally, least, most):
    assert {name: tally.ratio(name) for name in least if tally.ratio(name) < least[name]} == {}
    assert {name: tally.ratio(name) for name in most if tally.ratio(name) > most[name]} == {}


def test_each_kind_of_planted_mistake_is_found_in_several_games(data):
    tally = labelled.planted(data, lambda line: line % 4 == 1)
    assert min(tally.wholes[kind] for kind in labelled.PLANTED_KINDS) >= 4
    least = dict.fromkeys(labelled.PLANTED_KINDS, 0.8) | {"planted": 0.95, "victim traced": 0.85}
    check(tally, least, {"victim blamed": 0.1, "earlier": 0.01})


@pytest.mark.parametrize(("games", "every"), [(labelled.clean, 15), (labelled.advanced, 6)])
def test_clues_are_read_as_they_are_labelled(data, games, every):
    tally = games(data, lambda line: line % every == 1)
    least = {"focus": 0.97, "holds": 0.95, "blind": 0.85}
    check(tally, least, {"size": 1.25, "false blind": 0.03, "perfect": 0.01})


def test_peoples_moves_are_foreseen(data):
    tally = people.people(data, lambda line: line % 12 == 1)
    least = {"unclued": 0.7, "clued": 0.9, "discards": 0.88, "truth": 0.95, "h-group": 0.9}
    check(tally, least, {"mistakes": 0.02, "unclassified": 0.08})


def test_clues_in_variants_are_read_as_they_are_labelled(data):
    tally = labelled.variants(data, lambda line: line % 6 == 1)
    check(tally, {"focus": 0.97, "holds": 0.95, "blind": 0.8}, {"size": 1.25, "false blind": 0.04})
