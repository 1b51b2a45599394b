import pytest

from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY, Scene

HANDS = ("y4 b4 g4 p4 y3", "r1 b1 g1 b3 p3", "r4 g3 r3 y4 b4")


def test_skipping_one_moves_the_next_players_chop():
    scene = Scene("hgroup-4", *HANDS).then("Bob 1", "play 2")
    assert (scene.chop(CATHY), scene.chop(ALICE)) == (4, 5)


def test_skipping_two_moves_the_chop_of_the_player_after():
    scene = Scene("hgroup-4", *HANDS).then("Bob 1", "play 1")
    assert (scene.chop(CATHY), scene.chop(ALICE)) == (5, 4)


def test_playing_in_order_says_nothing():
    assert Scene("hgroup-4", *HANDS).then("Bob 1", "play 3").chop(CATHY) == 5


@pytest.mark.parametrize(("is_late", "moved"), [(False, [5]), (True, [])])
def test_no_chop_is_moved_in_the_endgame(is_late, moved):
    hands = ("y4 b4 g4 p4 y3", "r1 g1 y3 p3 b3", "y4 b4 g4 p4 r3")
    lost = "r2 y2 g2 b2 p2 r1 y1 g1 b1 p1 y1 b1" if is_late else ""
    assert Midgame(8, *hands, discarded=lost).then("Bob 1", "play 1").moved(CATHY) == moved
