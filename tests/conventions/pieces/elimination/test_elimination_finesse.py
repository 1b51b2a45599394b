from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def finessed(level):
    hands = ("-- -- -- -- --", "b3 b4 b4 r2 r2", "b1 r3 -- -- --")
    scene = Midgame(level, *hands, stacks="r1", draws="b3")
    return scene.then("Cathy blue", "discard 5", "play 1", "Cathy red")


def test_the_oldest_card_with_a_note_is_played():
    scene = finessed(18)
    assert (scene.meant(), scene.plays(BOB)) == ("elimination_finesse", [5])
    assert (scene.then("play 5").plays(CATHY), scene.mistakes()) == ([2], [])


def test_level_17_plays_slot_1():
    assert finessed(17).plays(BOB) == [1]
