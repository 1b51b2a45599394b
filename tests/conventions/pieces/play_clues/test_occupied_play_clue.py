from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def saved(level, first="Bob blue"):
    """Bob, who may have a blue 1 to play, clues the 2 on Alice's chop."""
    hands = ("r4 b4 r3 b3 g2", "b1 -- -- -- --", "g1 -- -- -- --")
    return Midgame(level, *hands).then(first, "Alice 2")


def test_what_would_be_a_save_is_a_finesse():
    scene = saved(20)
    assert (scene.meant(), scene.plays(CATHY)) == ("occupied_play_clue", [1])
    assert (scene.then("play 1").belief(ALICE, 5), scene.mistakes()) == ("g2", [])


def test_not_from_a_player_with_no_play_nor_at_level_19():
    assert saved(20, "discard 1").meant() != "occupied_play_clue" != saved(19).meant()
