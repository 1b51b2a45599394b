from benchmarks.conventions.cut_logs import add_cuts
from benchmarks.conventions.tally import Tally
from tests.conventions.midgame import Midgame


def test_the_benchmark_lists_a_clue_that_only_the_next_move_excuses():
    """A 5 colour ejection is a false clue at level 11, until Bob's blind play comes off."""
    scene = Midgame(11, "b3 -- -- -- --", "-- b1 -- -- --", "r5 -- -- -- --")
    assert scene.then("Cathy red").mistakes() == ["misleading_clue"]
    tally = Tally()
    add_cuts(tally, scene.then("play 2").hearing)
    assert tally.places["cut", True] == ["0:1"]
