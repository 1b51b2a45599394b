"""Pace and the terms of efficiency, on positions that other tools have got wrong."""

from hanabi_logs.engine import Replay
from hanabi_logs.rules import Move
from tests.building import build_game, ladder_game


def last_row(game):
    return Replay(game).batch.turns[-1]


def efficiency(row):
    return row["cards_gotten"] / (row["half_clues_lost"] / 2)


def future_efficiency(row):
    return (row["max_score"] - row["cards_gotten"]) / (row["usable_half_clues"] // 2)


def test_jumping_to_a_turn_gives_its_own_figures():
    hands = ("r2 r3 r4 y2 y3", "g1 g2 g3 g4 b2", "p1 b3 b4 y4 y4")
    replay = Replay(build_game(*hands, moves=[Move.rank_clue(2, 1), Move.discard(5)]))
    assert (replay.states[2].pace, replay.states[0].pace) == (12, 13)
    assert (replay.batch.turns[2]["pace"], efficiency(replay.batch.turns[2])) == (12, 1)


def test_one_clue_on_two_useful_cards_has_efficiency_two():
    game = build_game("b1 b2 b3 b4 b5", "r1 r2 g3 g4 g5", moves=[Move.color_clue(1, 0)])
    assert efficiency(last_row(game)) == 2


def test_a_strike_counts_as_a_lost_clue():
    suits = " ".join(
        f"clue {s}1 clue -{s}1 {s}2 clue -{s}2 {s}3 clue -{s}3 {s}4 {s}5" for s in "ygb"
    )
    script = f"clue r1 r2 r3 r4 r5 !r1 {suits} clue p1 clue p2 clue p3 p4 p5"
    row = last_row(ladder_game(script))
    assert (row["cards_gotten"], row["half_clues_lost"] / 2) == (25, 17)


def test_future_efficiency_can_rise_on_a_good_play():
    plays = " ".join(f"{suit}{rank}" for suit in "rgbp" for rank in range(1, 5))
    spares = " ".join(f"clue -{suit}{rank}" for suit in "rgb" for rank in range(1, 5))
    replay = Replay(ladder_game(f"{plays} {'clue ' * 6} {spares} clue -p1 y1", players=4))
    before, after = replay.batch.turns[-2:]
    assert (before["deck_size"], before["half_tokens"], before["cards_gotten"]) == (5, 4, 16)
    assert (future_efficiency(before), future_efficiency(after)) == (1.5, 1.6)
