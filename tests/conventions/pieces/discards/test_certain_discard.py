from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def discarded(level, bobs_two):
    hands = ("r2 -- -- -- --", f"-- -- -- b4 {bobs_two}", "r3 -- -- -- --")
    scene = Midgame(level, *hands, stacks="r1", draws="b3 b3")
    return scene.then("Bob 2", "Cathy red", "discard 5", "discard 1")


def test_the_giver_learns_their_card_and_the_receiver_still_waits():
    scene = discarded(10, "r2")
    assert (scene.meant(), scene.plays(BOB)) == ("certain_discard", [5])
    assert (scene.belief(CATHY, 2), scene.plays(CATHY), scene.mistakes()) == ("r3", [], [])


def test_not_if_the_givers_card_is_another_nor_at_level_9():
    assert discarded(10, "g2").meant() != "certain_discard"
    assert discarded(9, "r2").meant() != "certain_discard"
