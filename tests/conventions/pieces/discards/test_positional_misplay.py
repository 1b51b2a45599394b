from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY

GONE = "r1 y1 g1 b1 p1 r4 y4 g4 b4"
ALICES = "r1 y1 g1 b1 p1"


def misplayed(level):
    hands = (ALICES, "r2 y2 g2 b2 p2", "r3 y3 g3 b3 b5")
    return Midgame(level, *hands, stacks="r5 y5 g5 b4 p5", discarded=GONE).then("play 5")


def test_a_misplay_names_the_slot_that_a_discard_could_not():
    assert misplayed(8).plays(CATHY) == [5]


def test_level_7_reads_nothing_into_it():
    assert misplayed(7).plays(CATHY) == []


def test_where_a_discard_would_do_it_gets_two_plays():
    hands = (ALICES, "r2 p5 g2 b2 p2", "r3 b5 g3 b3 y3")
    scene = Midgame(8, *hands, stacks="r5 y5 g5 b4 p4", discarded=GONE).then("play 2")
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([2], [2])
