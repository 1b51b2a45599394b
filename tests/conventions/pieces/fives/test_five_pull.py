from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB, CATHY, DONALD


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


def pulled_with(bobs, cathys, donalds):
    """Alice, who could have clued a green 1 instead, clues number 5 to Cathy."""
    return Midgame(19, "-- -- -- --", bobs, cathys, donalds).then("Cathy 5")


def test_it_is_never_a_reverse_finesse():
    scene = pulled_with("-- g1 -- --", "b5 r2 b4 b3", "r1 -- -- --")
    assert scene.plays(DONALD) == []


def test_its_second_blind_play_may_come_after_the_receivers_turn():
    scene = pulled_with("r1 -- -- --", "b5 r3 b4 b3", "r2 g1 -- --")
    assert (scene.meant(), scene.plays(BOB)) == ("five_pull", [1])
    assert (scene.then("play 1").plays(CATHY), scene.plays(DONALD)) == ([], [1])


def test_nor_is_one_who_had_a_play_clue_to_give_in_a_guessed_early_game():
    scene = pulled(19, "r1", stacks="y1").guessed()
    assert scene.plays(CATHY) == [2]


def test_after_the_early_game_a_guess_does_not_expect_a_pull():
    hands = ("-- -- -- -- --", "-- g1 -- -- --", "b5 r1 r4 b4 b3")
    scene = Midgame(19, *hands, discarded="y1").then("Cathy 5")
    assert (scene.plays(CATHY), scene.guessed().plays(CATHY)) == ([2], [])
    assert scene.guessed().meant() == "five_pull"
