from tests.conventions.midgame import Midgame
from tests.conventions.scenes import BOB


def let_go(level, tokens=8):
    """Bob discards a playable red 2, and has the other in slot 2."""
    hands = ("-- -- -- -- r3", "r2 g5 b5 y5 r2", "b1 -- -- -- --")
    scene = Midgame(level, *hands, stacks="r1", tokens=tokens, draws="r4")
    return scene.then("Cathy blue", "discard 5", "play 1")


def test_the_last_card_with_a_note_is_played_blind():
    scene = let_go(18).then("Bob 5")
    assert (scene.belief(BOB, 2), scene.plays(BOB)) == ("r2", [2])


def test_it_is_not_known_while_other_cards_have_a_note():
    assert let_go(18).plays(BOB) == []


def test_not_if_the_team_was_short_of_clues_nor_at_level_17():
    assert let_go(18, tokens=1).then("Bob 5").belief(BOB, 2) != "r2"
    assert let_go(17).then("Bob 5").belief(BOB, 2) != "r2"


def test_under_a_guess_nobody_is_expected_to_play_it_blind():
    assert let_go(18).guessed().then("Bob 5").plays(BOB) == []
