from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def deferred(level):
    """Alice bluffs Bob with Cathy's red 2. He first gives a finesse, which is played."""
    hands = ("-- -- -- --", "b1 -- -- --", "y1 r2 -- --", "y2 b4 b3 r4")
    return Midgame(level, *hands).then(
        "Cathy red", "Donald yellow", "play 1", "play 1", "discard 4"
    )


def test_the_bluff_stands_while_its_player_gives_a_finesse():
    scene = deferred(15)
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([1], [])
    assert (scene.then("play 1").belief(CATHY, 2), scene.mistakes()) == ("r2 r3", [])


def test_at_level_14_the_receiver_takes_it_for_a_plain_play_clue():
    assert deferred(14).plays(CATHY) == [2]


def test_it_does_not_wait_for_a_plain_play_clue():
    hands = ("-- -- -- --", "b1 -- -- --", "-- r2 -- --", "y1 b4 b3 r4")
    assert Midgame(15, *hands).then("Cathy red", "Donald yellow").plays(CATHY) == [2]


def test_under_a_guess_only_the_bluffed_player_keeps_it_in_mind():
    scene = deferred(15).guessed()
    assert (scene.plays(BOB), scene.plays(CATHY)) == ([1], [2])
