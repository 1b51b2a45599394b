from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def played(level):
    """Cathy's green 2 is touched but unknown. Bob knows his red 2, and clues its twin."""
    hands = ("-- -- -- -- --", "r2 -- -- -- --", "r2 g1 g2 b4 b3")
    scene = Midgame(level, *hands, stacks="r1 b1", draws="y2 r4")
    scene.then("Cathy green", "discard 5", "play 2", "Bob red")
    return scene.then("Cathy 2", "play 2")


def test_the_card_filled_in_is_played_and_the_chop_moves():
    scene = played(17)
    assert (scene.meant(), scene.plays(CATHY), scene.moved(CATHY)) == (
        "duplicitous_tempo_clue",
        [3],
        [5],
    )
    assert scene.mistakes() == []


def test_level_16_moves_nothing():
    assert played(16).moved(CATHY) == []
