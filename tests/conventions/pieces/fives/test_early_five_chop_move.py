from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def clued(level, bobs="g1"):
    hands = ("-- -- -- -- --", f"-- {bobs} -- -- --", "r4 b4 r3 b5 b3")
    return Midgame(level, *hands).then("Cathy 5")


def test_with_a_play_clue_to_give_the_5_moves_the_chop():
    scene = clued(19)
    assert (scene.meant(), scene.moved(CATHY), scene.mistakes()) == (
        "early_five_chop_move",
        [5],
        [],
    )


def test_with_nothing_to_do_or_at_level_18_it_moves_nothing():
    assert clued(19, "r4").moved(CATHY) == clued(18).moved(CATHY) == []
