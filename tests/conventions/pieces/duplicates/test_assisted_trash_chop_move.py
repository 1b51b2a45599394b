from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def played(level, blind="r1"):
    """Bob knows his red 1, and clues Alice's trash."""
    hands = ("r4 r4 b1 r3 r3", "r1 -- -- -- --", f"-- -- {blind} -- --")
    return Midgame(level, *hands, stacks="b1").then("Bob red", "Alice blue", "play 3")


def test_a_discharge_that_gets_a_duplicate_moves_the_cards_behind_the_trash():
    scene = played(17)
    assert (scene.moved(ALICE), scene.mistakes()) == ([4, 5], [])


def test_not_if_it_gets_a_new_card_nor_at_level_16():
    assert played(17, "g1").moved(ALICE) == played(16).moved(ALICE) == []
