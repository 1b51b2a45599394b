from collections import Counter
from dataclasses import replace
from math import log2

import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.rules import Move
from hanabi_logs.stats import lab
from tests.building import build_game

RED, GREEN = 0, 2
# Bob plays a card clued both ways, one clued by rank twice, and misplays an unclued one.
GAME = build_game(
    "y2 y3 y4 b2 b3",
    "r1 g1 p4 p3 p2",
    moves=[
        *(Move.rank_clue(1, 1), Move.rank_clue(0, 2)),
        *(Move.color_clue(1, RED), Move.play(5)),
        *(Move.rank_clue(1, 1), Move.play(6)),
        *(Move.discard(4), Move.play(7)),
    ],
    draws="g4 g4 b4 b4",
)


def entropy(items):
    return -sum(n / len(items) * log2(n / len(items)) for n in Counter(items).values())


def test_the_metrics_of_a_small_game():
    table = lab.behaviour([GAME])
    alice, bob = table.rows(named=True)
    assert (alice["communicativeness"], bob["communicativeness"]) == (3 / 4, 1 / 4)
    assert (alice["information_per_play"], bob["information_per_play"]) == (None, (2 + 1 + 0) / 3)
    assert alice["action_entropy"] == pytest.approx(entropy(["1", "red", "1", "discard"]))
    assert bob["action_entropy"] == pytest.approx(entropy(["2", "oldest", "oldest", "oldest"]))


def test_a_turn_without_a_token_is_no_chance_to_clue():
    moves = [Move.rank_clue(1, 1), Move.discard(9), Move.discard(0), Move.rank_clue(0, 3)]
    moves += [Move.discard(1)]
    game = build_game(
        "y2 y3 y4 b2 b3", "r1 g1 p4 p3 p2", moves=moves, clue_tokens=1, discard_at_max_clues=True
    )
    assert lab.behaviour([game])["communicativeness"].to_list() == [1 / 2, 1 / 1]


def test_standard_errors_take_games_as_the_unit():
    silent = replace(GAME, packed_moves=GAME.packed_moves[:3], source_id="short")
    alice = lab.behaviour([GAME, silent]).row(0, named=True)
    residues = (3 - 4 * 4 / 5, 1 - 1 * 4 / 5)
    assert alice["communicativeness"] == 4 / 5
    expected = (2 * sum(residue**2 for residue in residues)) ** 0.5 / 5
    assert alice["communicativeness_stderr"] == pytest.approx(expected)


def test_responses_count_slots_from_the_newest_and_skip_the_last_move():
    table = lab.action_response([GAME])
    assert table.select("agent", "action", "response", "count", "share").rows() == [
        ("Alice", "clue 1", "clue 2", 1, 0.5),
        ("Alice", "clue 1", "play 5", 1, 0.5),
        ("Alice", "clue red", "play 5", 1, 1.0),
        ("Alice", "discard 1", "play 5", 1, 1.0),
        ("Bob", "clue 2", "clue red", 1, 1.0),
        ("Bob", "play 5", "clue 1", 1, 0.5),
        ("Bob", "play 5", "discard 1", 1, 0.5),
    ]


def test_at_a_larger_table_a_clue_names_its_receiver_and_the_logs_own_color():
    moves = [Move.color_clue(2, GREEN), Move.rank_clue(0, 2), Move.rank_clue(0, 2)]
    game = build_game("y2 y3 y4 b2 b3", "r1 g1 p4 p3 p2", "g2 g3 g4 g5 r5", moves=moves)
    game = replace(game, suit_names=("Red", "Yellow", "Lime"))
    assert lab.action_response([game]).select("action", "response").rows() == [
        ("clue lime +2", "clue 2 +2"),
        ("clue 2 +2", "clue 2 +1"),
    ]


def test_coordination_is_the_mutual_information_of_the_pairs():
    actions, responses = ["1", "red", "1", "discard"], ["2", "play", "play", "play"]
    together = entropy(list(zip(actions, responses, strict=True)))
    alice = lab.coordination([GAME]).row(0, named=True)
    assert (alice["pairs"], alice["response_entropy"]) == (4, pytest.approx(together))
    assert alice["coordination"] == pytest.approx(entropy(actions) + entropy(responses) - together)


def test_the_shuffled_baseline_shows_what_a_small_sample_invents():
    chance = lab.coordination(simulate("random", players=2, games=30)).row(0, named=True)
    assert chance["coordination"] > 0.3
    assert chance["coordination"] == pytest.approx(chance["shuffled_coordination"], abs=0.12)
    taught = lab.coordination(simulate("basics", players=2, games=10)).row(0, named=True)
    assert taught["coordination"] > taught["shuffled_coordination"] + 0.15
