from tests.conventions.midgame import Midgame


def after_discard(level, cathys_card):
    hands = ("b2 r2 -- -- r3", "-- -- -- -- --", f"{cathys_card} -- -- -- --")
    return Midgame(level, *hands, draws="b4").then("discard 5")


def test_the_next_player_may_not_risk_the_twin():
    assert not after_discard(9, "b3").may_discard()


def test_they_may_if_they_see_it_or_at_level_8():
    assert after_discard(9, "r3").may_discard()
    assert after_discard(8, "b3").may_discard()
