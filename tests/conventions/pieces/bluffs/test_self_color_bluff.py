from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB

IDLE = "-- -- -- -- --"


def filled_in(level):
    """Bob's red 4 was saved by its number, and the red 3 is nowhere in sight."""
    hands = ("b4 -- -- -- g1", "b1 -- -- -- r4", "-- -- -- -- y1")
    scene = Midgame(level, *hands, stacks="r2 g1 y1", discarded="r4", draws="b3 b3")
    return scene.then("Bob 4", "Cathy 1", "discard 5", "Bob red")


def test_the_receiver_plays_blind_though_no_red_card_can_be_there():
    scene = filled_in(25)
    assert scene.meant() == "self_color_bluff"
    assert scene.plays(BOB) == [1]


def test_not_at_level_24():
    assert filled_in(24).plays(BOB) == []
