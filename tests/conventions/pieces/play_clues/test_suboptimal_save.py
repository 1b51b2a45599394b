from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def saved(level, clue="Cathy blue"):
    hands = ("r4 r4 -- -- --", "b2 -- -- -- --", "r3 y2 g3 p2 b3")
    return Midgame(level, *hands, stacks="b1", discarded="b3").then(clue)


def test_the_worse_of_two_saves_is_a_finesse():
    scene = saved(20)
    assert (scene.meant(), scene.plays(BOB)) == ("suboptimal_save", [1])
    assert (scene.then("play 1").plays(CATHY), scene.mistakes()) == ([5], [])


def test_the_better_one_is_a_save_as_is_either_at_level_19():
    assert saved(20, "Cathy 3").meant() == saved(19).meant() == "critical_save"
