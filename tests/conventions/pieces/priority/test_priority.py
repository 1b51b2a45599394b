from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def played(level, slot, alices="b3"):
    """Cathy knows a red 1 in slot 1 and a blue 2 in slot 2, and plays one of them."""
    hands = (f"{alices} -- -- -- --", "-- -- -- -- --", "r1 b2 g2 y2 p2")
    return Midgame(level, *hands, stacks="b1").then("Cathy red", "Cathy blue", f"play {slot}")


def test_the_higher_card_first_asks_for_the_one_above_it():
    scene = played(25, 2)
    assert (scene.meant(), scene.plays(ALICE), scene.belief(ALICE, 1)) == ("priority", [1], "b3")


def test_it_may_be_a_bluff():
    scene = played(25, 2, "g1").then("play 1")
    assert (scene.plays(ALICE), scene.mistakes()) == ([], [])


def test_not_in_the_usual_order_nor_at_level_24():
    assert played(25, 1).plays(ALICE) == played(24, 2).plays(ALICE) == []


def with_a_4_and_its_5(other, stacks):
    """Cathy knows all of a playable red 4, the red 5, and a playable blue card in slot 3."""
    hands = ("b3 -- -- -- --", "-- -- -- -- --", f"r4 r5 {other} g2 y2")
    scene = Midgame(25, *hands, stacks=f"r3 {stacks}", draws="p1 p1 y1 y1")
    return scene.then("Cathy red", "Cathy 4", "discard 5", "Cathy blue", "Cathy 5")


def test_a_4_that_leads_to_its_holders_5_comes_before_a_lower_card():
    assert with_a_4_and_its_5("b2", "b1").then("play 2").meant() is None
    assert with_a_4_and_its_5("b2", "b1").then("play 4").meant() == "priority"
