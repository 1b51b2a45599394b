import random

import pytest

from hanabi_logs.bots import slips
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Move
from tests.building import build_game

RED = 0
# Alice holds orders 0 to 4, and knows of her two 2s. Bob's chop, order 5, is a 5.
VIEW = Replay(
    build_game(
        "g2 b2 y3 p4 b4",
        "g5 r4 y4 b3 r1",
        "y3 g3 p3 g4 p2",
        moves=[Move.rank_clue(2, 2), Move.rank_clue(2, 2), Move.rank_clue(0, 2)],
    )
).final.seen_by(0)


def outcomes(slip, intended):
    return slip(VIEW, intended, [move for move in VIEW.legal_moves() if move != intended])


def test_a_forgotten_save_becomes_a_discard_of_the_chop():
    assert outcomes(slips.forgotten_save, Move.rank_clue(1, 5)) == [Move.discard(2)]
    assert outcomes(slips.forgotten_save, Move.rank_clue(1, 1)) == []


def test_the_wrong_slot_is_a_neighbour():
    assert outcomes(slips.wrong_slot, Move.play(3)) == [Move.play(2), Move.play(4)]
    assert outcomes(slips.wrong_slot, Move.discard(4)) == [Move.discard(3)]


def test_a_hasty_clue_drags_in_another_card():
    assert outcomes(slips.hasty_clue, Move.rank_clue(1, 1)) == [Move.color_clue(1, RED)]


def test_a_clued_card_is_thrown_in_place_of_the_chop():
    assert outcomes(slips.clued_card_thrown, Move.discard(2)) == [Move.discard(0), Move.discard(1)]


@pytest.mark.parametrize("rate", [0, 0.1, 1])
def test_the_rate_is_the_chance_on_each_turn(rate):
    class Steady:
        def move(self, view, rng):
            return Move.play(3)

    player, rng = slips.SlippingPlayer(Steady(), rate), random.Random(0)
    slipped = sum(player.move(VIEW, rng) != Move.play(3) for _ in range(1000))
    assert slipped == pytest.approx(1000 * rate, rel=0.25)
