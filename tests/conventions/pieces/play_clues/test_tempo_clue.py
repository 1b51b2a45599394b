from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB

HANDS = ("-- -- -- -- --", "r1 r2 b3 g2 b4", "-- -- -- -- --")


def test_it_gets_a_touched_card_played():
    scene = Midgame(6, *HANDS).then("Bob red", "play 1", "Bob red")
    assert scene.plays(BOB) == [2]


def test_the_focus_shifts_past_a_card_that_is_known_to_play():
    hands = ("-- -- -- -- --", "-- -- -- -- --", "r2 b2 b3 r3 b4")
    moves = ("Cathy 2", "Cathy 2")
    assert Midgame(6, *hands, stacks="r1 b1").then(*moves).focus() == 2
    assert Midgame(5, *hands, stacks="r1 b1").then(*moves).focus() == 1


def test_a_clue_on_a_new_card_is_no_tempo_clue():
    assert Midgame(6, *HANDS).then("Bob red").meant() == "play_clue"


def test_a_clue_that_fills_in_a_playable_card_may_touch_trash_as_well():
    hands = ("-- -- -- -- --", "r1 b3 b4 b3 r2", "-- -- -- -- b1")
    moves = ("Bob 2", "Cathy 1", "play 5", "Bob red")
    assert Midgame(6, *hands, stacks="r1").then(*moves).meant() == "tempo_clue"
    assert Midgame(5, *hands, stacks="r1").then(*moves).meant() is None


def test_a_receiver_who_is_shown_a_playable_card_does_not_look_for_a_self_finesse():
    def bobs_plays(level):
        hands = ("-- -- -- -- --", "g2 r4 b4 b2 b3", "-- -- -- -- --")
        scene = Midgame(level, *hands, stacks="r2 b2")
        return scene.then("Bob blue", "play 5", "discard 5", "Bob 4").plays(BOB)

    assert (bobs_plays(6), bobs_plays(5)) == ([4], [1, 4])
