from tests.building import identities
from tests.conventions.midgame import Midgame
from tests.conventions.scenes import CATHY

HANDS = ("y1 y1 g1 g1 p1", "b4 r4 p1 y2 g2", "r4 b1 p2 y3 g3")
GONE = "r1 r1 r2 r3 b1 b2 b3 p3 p4 y4 g4"


def readings(level, discarded):
    scene = Midgame(level, *HANDS, stacks="r3 b3 y4 g4 p4", discarded=discarded)
    scene.then("Bob 4", "Alice 1", "Alice 1", "Cathy red")
    return {o.convention: o.identities for o in scene.mind(CATHY).heard.believed}


def test_the_focus_may_be_the_twin_of_a_loaded_players_card():
    assert readings(8, GONE)["distribution_clue"] == 1 << identities("r4")[0]


def test_not_before_the_endgame_nor_at_level_7():
    assert "distribution_clue" not in readings(8, "r1") | readings(7, GONE)
