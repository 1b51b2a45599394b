from benchmarks.conventions import measure
from tests.reference_data import reference_path


def test_a_sample_of_the_labelled_games_meets_the_targets():
    ratio = measure(reference_path("labelled").parent, every=9).ratio
    least = {"planted": 0.9, "victim traced": 0.8, "focus": 0.97, "holds": 0.95, "blind": 0.85}
    most = {"victim blamed": 0.1, "earlier": 0.01, "perfect": 0.01, "level 11": 0.02}
    most |= {"ah2ac2": 0.02, "size": 1.25, "false blind": 0.05}
    assert {name: ratio(name) for name in least if ratio(name) < least[name]} == {}
    assert {name: ratio(name) for name in most if ratio(name) > most[name]} == {}
