from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE


def discarded(level, newest="g5"):
    """Donald knows his red 2, and discards it. His other cards are 5s, or all but one are."""
    hands = ("-- -- -- --", "-- -- -- --", "-- -- -- --", f"{newest} b5 y5 r2")
    scene = Midgame(level, *hands, stacks="y2 g2 b2 p2", draws="b4 r4")
    return scene.then("Donald 2", "Donald 5", "discard 4", "discard 4")


def test_a_locked_player_hands_the_card_to_nobody():
    scene = discarded(22)
    assert (scene.meant(), scene.mistakes()) == ("sacrifice_discard", [])
    assert scene.belief(ALICE, 1) != "r2"


def test_with_a_chop_or_at_level_21_it_is_a_baton_discard():
    assert discarded(22, "b4").belief(ALICE, 1) == discarded(21).belief(ALICE, 1) == "r2"
