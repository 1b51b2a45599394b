from hanabi_logs.conventions import appraise
from hanabi_logs.formats.position import parse_position
from hanabi_logs.review.from_a_seat import mind_in_position
from hanabi_logs.review.position import value_position
from hanabi_logs.rules import Move
from tests.conventions.scenes import BOB, Scene


def test_a_locked_player_may_touch_any_chop():
    scene = Scene("hgroup-1", "r5 y5 g5 b5 p5", "b3 g3 y3 r4 p2")
    scene.then("Bob 2", "Alice 5", "Bob red")
    assert (scene.sense(), scene.plays(BOB)) == ("save", [])


def test_a_repeated_clue_asks_for_nothing_when_no_discard_is_allowed():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "b3 g3 y3 r4 p2")
    scene.then("Bob 2", "discard 4", "Bob purple")
    assert (scene.sense(), scene.plays(BOB)) == ("stall", [])


def test_with_every_token_a_number_on_the_chop_may_be_any_card():
    scene = Scene("hgroup-2", "y4 b4 g4 p4 y3", "b3 g3 r4 y3 p2")
    scene.then("Bob 2", "discard 4", "Bob 4")
    assert (scene.sense(), scene.plays(BOB)) == ("save", [])


def test_so_it_may_in_a_typed_position_but_not_at_the_deal():
    def purpose(stacks):
        text = f"Stacks: {stacks}\nClues: 8\nAlice holds ?\nBob holds b3 g3 r3 y3 p4"
        typed = value_position(parse_position(text), "hgroup-2")
        mind = mind_in_position(typed.profile, typed.view)
        return appraise(typed.profile, mind, Move.rank_clue(BOB, 4)).purpose

    assert (purpose("r1"), purpose("none")) == ("save", "unknown")
