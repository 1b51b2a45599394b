from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, CATHY

HANDS = ("-- -- -- -- --", "b1 g2 b2 r3 r4", "-- -- -- -- --")
MOVES = ("Bob blue", "play 1", "Bob blue")


def test_tempo_on_one_card_moves_the_chop():
    scene = Midgame(6, *HANDS).then(*MOVES)
    assert (scene.plays(BOB), scene.moved(BOB)) == ([3], [5])


def test_level_5_moves_nothing():
    assert Midgame(5, *HANDS).then(*MOVES).moved(BOB) == []


def test_tempo_on_a_card_that_no_prompt_would_reach_is_worth_a_clue():
    scene = Midgame(6, HANDS[0], "b1 b4 b2 r3 r4", HANDS[2]).then("Bob blue", "play 1", "Bob 2")
    assert scene.plays(BOB) == [3]
    assert all(scene.moved(seat) == [] for seat in (ALICE, CATHY))
    assert scene.mind(CATHY).heard.meant.moved == ()
