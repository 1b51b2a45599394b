from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY


def pulled(level, card, bobs="-- g1", stacks="", third="r4"):
    hands = ("-- -- -- -- --", f"{bobs} -- -- --", f"b5 {card} {third} b4 b3")
    return Midgame(level, *hands, stacks=stacks).then("Cathy 5")


def test_the_card_to_the_right_of_the_5_is_played():
    scene = pulled(19, "r1")
    assert (scene.meant(), scene.plays(BOB), scene.plays(CATHY)) == ("five_pull", [], [2])


def test_it_may_be_a_finesse():
    scene = pulled(19, "r2", "r1 --", third="y1")
    assert scene.plays(BOB) == [1]
    assert (scene.then("play 1").belief(CATHY, 2), scene.mistakes()) == ("r2", [])


def test_the_receiver_waits_if_the_finesse_may_be_clandestine():
    scene = pulled(19, "r2", "r1 g1", third="y1").then("play 1")
    assert (scene.belief(CATHY, 2), scene.plays(CATHY)) == ("r2 g2", [])


def test_not_with_nothing_else_to_do_nor_at_level_18():
    assert pulled(19, "r1", "-- r4").plays(CATHY) == pulled(18, "r1").plays(CATHY) == []


def test_not_once_the_score_is_no_longer_low():
    assert pulled(19, "r3", "-- g3", stacks="r2 y2 g2 b2 p2").meant() != "five_pull"


def test_one_who_had_a_play_is_not_stalling_even_in_a_guessed_early_game():
    hands = ("-- -- -- -- --", "-- g1 -- -- --", "b5 r1 r4 b4 b3")
    scene = Midgame(19, *hands).guessed().then("Bob 1", "Cathy 5")
    assert scene.belief(CATHY, 2) == "r1 y1 g2 b1 p1"
