from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, DONALD


def bombed(level, second):
    """Cathy misplays known trash. Bob's clue to Alice has left him a card to clue again, or not."""
    hands = ("r2 b2 r4 r3", "y2 -- -- --", "b4 b4 b1 b3", "g2 -- -- --")
    scene = Midgame(level, *hands, stacks="r1 y1 g1 b1 p1")
    return scene.then("Cathy 1", second, "play 3")


def test_three_players_play_blind():
    scene = bombed(21, "Alice blue")
    assert scene.meant() == "bomb_triple_ignition"
    assert [scene.plays(seat)[0] for seat in (DONALD, ALICE, BOB)] == [1, 1, 1]


def test_with_no_useless_clue_to_give_only_two_do():
    assert bombed(21, "discard 4").meant() == "bomb_double_ignition"
