from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def clued(level):
    hands = ("-- -- -- -- --", "-- -- -- -- --", "r2 r1 b2 b4 b3")
    return Midgame(level, *hands).then("Cathy red")


def test_the_next_player_fixes_it_and_both_cards_play():
    scene = clued(20)
    assert (scene.meant(), scene.plays(BOB)) == ("out_of_order_play_clue", [])
    assert scene.then("Cathy 2").plays(CATHY) == [2]
    assert (scene.then("play 2").plays(CATHY), scene.mistakes()) == ([2], [])


def test_it_may_begin_with_a_reverse_finesse():
    hands = ("-- -- -- -- --", "r3 r2 b4 b4 b3", "r1 -- -- -- --")
    scene = Midgame(20, *hands).then("Bob red")
    assert (scene.meant(), scene.plays(CATHY)) == ("out_of_order_play_clue", [1])


def test_level_19_takes_it_for_a_finesse():
    assert clued(19).plays(BOB) == [1]


def test_under_a_guess_teammates_read_it_but_its_giver_may_have_erred():
    scene = clued(20).guessed()
    assert (scene.meant(), scene.plays(BOB)) == (None, [])
    assert scene.then("Cathy 2").plays(CATHY) == [2]
