from tests.conventions.midgame import Midgame


def played_blind(level, bobs_move="discard 5"):
    """Bob's 3 is the blue one, but could be the red one if Cathy's red 2 is finessed."""
    hands = ("-- -- -- -- --", "b3 r4 b4 r4 b4", "r2 -- -- -- --")
    return Midgame(level, *hands, stacks="r1 b2").then("Bob 3", bobs_move, "play 1")


def test_the_card_that_he_waited_for_is_played():
    scene = played_blind(23)
    assert (scene.answered(), scene.mistakes()) == ("hesitation_blind_play", [])


def test_not_if_he_did_not_wait_nor_at_level_22():
    assert "hesitation_blind_play" not in (
        played_blind(23, "play 1").answered(),
        played_blind(22).answered(),
    )
