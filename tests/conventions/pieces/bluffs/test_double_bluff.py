from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY, DONALD


def bluffed(level, bobs="r1", cathys="g1", clue="Donald blue"):
    hands = ("-- -- -- --", f"{bobs} -- -- --", f"{cathys} -- -- --", "r3 b4 r2 r3")
    return Midgame(level, *hands).then(clue, "play 1")


def test_the_second_player_plays_blind_too():
    scene = bluffed(15)
    assert scene.plays(CATHY) == [1]
    scene.then("play 1")
    assert (scene.belief(DONALD, 2), scene.plays(DONALD), scene.mistakes()) == ("b4 b5", [], [])


def test_a_hard_double_bluff_promises_no_third_card():
    scene = bluffed(15, "b1", "b2", "Donald 4").then("play 1")
    assert [scene.plays(seat) for seat in (BOB, CATHY, DONALD)] == [[], [], []]


def test_one_blind_play_is_enough_for_a_3():
    hands = ("-- -- -- --", "r1 -- -- --", "g1 -- -- --", "r4 b3 r2 r4")
    assert Midgame(15, *hands).then("Donald blue", "play 1").plays(CATHY) == []


def test_level_14_has_no_reading():
    assert bluffed(14).clue(1).reading == "unknown"


def test_a_call_that_is_put_off_is_dropped():
    assert bluffed(15).then("Donald red").plays(CATHY) == []
