from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY


def finessed(level, cathys="b3 b4 r4 g2 b1"):
    hands = ("-- -- -- -- --", "r1 -- -- -- --", cathys)
    return Midgame(level, *hands, stacks="y1 g1 b1 p1").then("Cathy 1", "play 1")


def test_a_trash_finesse_on_the_chop_pushes_the_next_card():
    scene = finessed(24)
    assert (scene.plays(CATHY), scene.mistakes()) == ([4], [])


def test_not_off_the_chop_nor_at_level_23():
    assert finessed(24, "b3 b4 b1 g2 r4").plays(CATHY) == finessed(23).plays(CATHY) == []
