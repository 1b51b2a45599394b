from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def finessed(level, clue):
    """Bob's green 2 is touched, or not, before he asks for Alice's, which lies behind a blue 1."""
    hands = ("b1 r2 -- -- --", "-- -- -- b4 g2", "r3 -- -- -- --")
    return Midgame(level, *hands, stacks="r1").then(clue, "Cathy red")


def test_a_giver_who_may_hold_the_card_cannot_mean_a_layered_finesse():
    assert finessed(10, "Bob 2").meant() is None
    assert finessed(9, "Bob 2").meant() == "layered_finesse"


def test_one_who_cannot_hold_it_may():
    hands = ("b1 r2 -- -- --", "-- -- -- b4 g5", "r3 -- -- -- --")
    assert Midgame(10, *hands, stacks="r1").then("Bob 5", "Cathy red").meant() == "layered_finesse"


def test_a_sarcastic_finesse_is_sound_and_its_focus_is_handed_back():
    scene = Midgame(10, "r4 b2 -- -- --", "-- -- -- r3 b2", "-- -- -- -- --", draws="r3 b1")
    scene.then("Bob 2", "discard 4", "discard 5", "discard 5", "Alice blue", "play 1", "discard 3")
    assert (scene.meant(), scene.plays(BOB), scene.clue(5).verdict) == (
        "sarcastic_discard",
        [5],
        "sound",
    )
