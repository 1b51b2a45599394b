from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, CATHY


def clued(level, second="y3"):
    """Bob knows his red 3, and clues its twin."""
    hands = ("-- -- -- -- --", "r3 -- -- -- --", f"b4 r3 {second} r4 b4")
    return Midgame(level, *hands, stacks="r2 b2").then("Bob red", "Cathy 3")


def test_the_twin_is_played_and_the_other_card_is_kept():
    scene = clued(17)
    assert (scene.meant(), scene.plays(CATHY)) == ("duplicitous_value_clue", [2])
    assert (scene.then("play 2").plays(CATHY), scene.moved(CATHY), scene.mistakes()) == ([], [], [])


def test_not_if_it_touches_nothing_else_nor_at_level_16():
    assert "duplicitous_value_clue" not in (clued(17, "r4").meant(), clued(16).meant())


def test_the_twin_may_be_played_blind_and_nothing_more_is_asked():
    hands = ("b4 p2 g2 y2 r1", "r3 -- -- -- --", "r3 -- -- -- --")
    scene = Midgame(17, *hands, stacks="r2 b2", discarded="r4 r4 r5")
    scene.then("Bob red", "Alice blue", "play 1")
    assert (scene.belief(ALICE, 1), scene.plays(ALICE), scene.plays(CATHY)) == ("b4", [], [])
    assert (scene.moved(CATHY), scene.mistakes()) == ([], [])
