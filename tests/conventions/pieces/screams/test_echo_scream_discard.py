from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB


def screamed(level, cathys_clue="Alice red"):
    """With no clue left, Cathy discards in place of a play. Bob has a 5 on his chop."""
    hands = ("r1 -- -- -- --", "r4 r4 b4 b4 g5", "b1 -- -- -- --")
    return Midgame(level, *hands, tokens=2).then("Cathy blue", cathys_clue, "discard 5")


def test_it_passes_over_a_player_with_a_play_and_moves_both_chops():
    scene = screamed(22)
    assert (scene.meant(), scene.moved(ALICE), scene.moved(BOB)) == (
        "echo_scream_discard",
        [5],
        [5],
    )


def test_level_21_leaves_the_second_chop():
    assert screamed(21).moved(BOB) == []
