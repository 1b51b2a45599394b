"""Every turn of the reference games, against values from hanab.live's own rules code."""

import json

import pytest

from hanabi_logs.engine import Replay, replay_batch
from hanabi_logs.formats import read_bytes
from hanabi_logs.rules import MoveKind
from tests.reference_data import reference_lines

COLUMNS = (
    *("to_move", "stack_score", "tokens", "strikes", "deck_size", "max_score", "pace", "gotten"),
    *("lost", "usable", "touched", "misplayed", "hands", "clue_sets", "holder_sets"),
)


def figures(row, game):
    touched = [order for order in row["touched_orders"].tolist() if order >= 0]
    to_move = (game.rules.starting_player + row["turn"]) % len(game.players)
    return {
        "to_move": None if row["over"] else to_move,
        "stack_score": row["stack_score"],
        "tokens": row["half_tokens"] / 2,
        "strikes": row["strikes"],
        "deck_size": row["deck_size"],
        "max_score": row["max_score"],
        "pace": row["pace"] if row["pace_shown"] else None,
        "gotten": row["cards_gotten"],
        "lost": row["half_clues_lost"] / 2,
        "usable": None if row["usable_half_clues"] < 0 else row["usable_half_clues"] / 2,
        "touched": touched if row["kind"] >= MoveKind.COLOR_CLUE else None,
        "misplayed": row["misplayed"],
    }


def per_card(case, turn):
    expected = dict(zip(COLUMNS, case["trace"][turn], strict=True))
    holder_sets = case.get("settled", {}).get(str(turn), expected["holder_sets"])
    for seat, hand in enumerate(expected["hands"]):
        for place, order in enumerate(hand):
            sets = expected["clue_sets"][seat][place], holder_sets[seat][place]
            yield (turn, seat, order, len(hand) - place, *sets)


def game_of(case):
    (game,) = read_bytes(json.dumps(case["game"]).encode(), "case.json")
    return game


@pytest.mark.parametrize(("name", "count"), [("real", 241), ("options", 366), ("variants", 2426)])
def test_every_turn_agrees(name, count):
    cases = reference_lines(f"conformance/{name}.jsonl.gz")
    assert len(cases) == count
    for case in cases:
        game = game_of(case)
        batch = replay_batch([game])
        (outcome,) = batch.outcomes()
        assert {"score": outcome.score, "condition": outcome.end} == case["end"]
        for row, expected in zip(batch.turns, case["trace"][: game.turns + 1], strict=True):
            actual = figures(row, game)
            assert actual == dict(zip(COLUMNS[: len(actual)], expected, strict=False)), game.rules
        knowledge = list(zip(*(column.tolist() for column in batch.knowledge), strict=True))
        assert knowledge == [row for t in range(game.turns + 1) for row in per_card(case, t)]


def test_states_agree_with_the_rows():
    for case in reference_lines("conformance/options.jsonl.gz")[::6]:
        for state in Replay(game_of(case)).states:
            cards = [
                (state.turn, seat, order, state.slot(order), state.clue_sets[order], possible)
                for seat in range(state.num_players)
                for order, possible in state.holder_sets(seat).items()
            ]
            assert cards == list(per_card(case, state.turn))
