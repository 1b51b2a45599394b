from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, DONALD


def bluffed(level, blind="b3"):
    """Alice's blue 4 is saved. Bob clues Donald's red 4, and Cathy plays a card that she drew."""
    hands = ("y2 g2 p2 b4", "-- -- -- --", "-- -- -- --", "r4 y2 g2 r1")
    scene = Midgame(
        level, *hands, stacks="r2 b2", discarded="b4 g4", draws=f"r1 {blind} b1 b1 y1 g1"
    )
    scene.then("discard 1", "Alice 4", "discard 4", "discard 4", "discard 1")
    return scene.then("Donald 4", "play 1")


def test_the_holder_of_the_card_that_it_seems_to_get_learns_it():
    scene = bluffed(13)
    assert (scene.belief(ALICE, 4), scene.plays(DONALD)) == ("b4", [])


def test_not_from_a_blind_play_that_leads_nowhere_nor_at_level_12():
    assert bluffed(13, "y1").belief(ALICE, 4) == bluffed(12).belief(ALICE, 4) == "g4 b4"
