from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def clued_again(level, **rules):
    hands = ("g1 -- -- --", "-- -- -- --", "y1 -- -- --", "r1 b3 b4 b4")
    return Midgame(level, *hands, **rules).then("Donald red", "Donald red")


def test_the_next_player_and_the_last_play_blind():
    scene = clued_again(21)
    assert (scene.meant(), scene.plays(CATHY)) == ("replay_double_ignition", [1])
    assert scene.then("play 1", "play 1").plays(ALICE) == [1]
    assert scene.then("play 1").mistakes() == []


def test_level_20_asks_for_nothing():
    assert clued_again(20).plays(CATHY) == []
