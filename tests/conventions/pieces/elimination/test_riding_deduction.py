from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def left_to_ride(level, last_two="r2 r1", rounds=3):
    """Bob discards a playable red 2, and then the older cards that might have been its twin."""
    hands = ("-- -- y1 g1 p1", f"{last_two} r1 b3 r2", "-- -- y1 g1 p1")
    scene = Midgame(level, *hands, stacks="r1 y1 g1 p1", draws="b4 r4 b4 r4 b3 r3 r3")
    return scene.then(*["discard 5"] * (3 * rounds + 1))


def test_the_card_that_is_not_on_the_chop_is_played():
    assert left_to_ride(18).plays(BOB) == [4]


def test_as_a_bluff_it_gets_both_cards():
    scene = left_to_ride(18, "b1 r2")
    assert scene.plays(BOB) == [4]
    assert scene.then("play 4").belief(BOB, 5) == "r2"


def test_not_while_three_cards_have_a_note_nor_at_level_17():
    assert left_to_ride(18, rounds=2).plays(BOB) == left_to_ride(17).plays(BOB) == []
