import gzip
from itertools import islice
from pathlib import Path

import msgspec
import pytest

from hanabi_logs.engine import Replay, replay_batch
from hanabi_logs.formats import Skipped, read_path, write_json, write_link, write_notation
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.formats.variant_ids import _COMMON, save_site_list
from hanabi_logs.rules import Game, HanabiLogsError
from tests.formats.samples import read_one
from tests.reference_data import reference_lines, reference_path


@pytest.fixture(scope="module")
def site_ids():
    facts = reference_lines("conformance/variant_facts.jsonl.gz")
    return {variant["id"]: variant["name"] for variant in facts}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("generation-1-early", (44, 23, 0)),
        ("generation-1-late", (44, 23, 0)),
        ("generation-2", (55, 25, 0)),
        ("generation-3", (55, 25, 0)),
        ("generation-4-early", (57, 23, 2)),
        ("generation-4-late", (73, 29, 1)),
        ("up-or-down", (50, 24, 0)),
        ("starting-player", (82, 29, 1)),
    ],
)
def test_moves_score_and_strikes_of_each_sample(name, expected):
    (replay,) = read_replays(reference_path(f"formats/{name}.json"))
    assert (replay.game.turns, replay.outcome.score, replay.outcome.strikes) == expected


def test_real_links_replay_to_their_end():
    replays = list(read_replays(reference_path("formats/links.txt")))
    assert len(replays) == 6
    assert all(replay.outcome.end for replay in replays)


def test_three_real_games_are_refused_with_their_likely_cause():
    results = list(read_replays(reference_path("real/hanab-live.jsonl")))
    errors = [result for result in results if isinstance(result, HanabiLogsError)]
    assert len(results) == 99
    assert [error.game for error in errors] == [f"{n} on line {n}" for n in (81, 85, 87)]
    assert all("hands of four cards" in error.reason for error in errors)


def test_the_common_ids_are_the_sites(site_ids):
    assert {number for number, _ in _COMMON.items() - site_ids.items()} == {2426, 2427}


def test_conformance_links_are_read_and_survive_rewriting(site_ids):
    save_site_list(site_ids)
    cases = msgspec.json.decode(reference_path("conformance/links.json").read_bytes())
    assert len(cases) == 50
    for case in cases:
        game, linked = read_one(case["game"]), read_one(case["link"])
        for again in (linked, read_one(write_link(linked))):
            assert (again.play_id, again.stop) == (game.play_id, game.stop)


def test_two_links_in_a_row_of_a_spreadsheet():
    replays = read_replays(reference_path("faults/other/two-links-one-row.csv"))
    assert [(replay.game.seed, bool(replay.outcome.end)) for replay in replays] == [
        (None, True)
    ] * 2


@pytest.mark.parametrize(
    ("name", "players", "turns", "score"),
    [
        ("possessive-hand", "Alice, Bob", 2, 1),
        ("bullets", "Alice, Bob", 1, 0),
        ("draw-pile", "Alice, Bob", 2, 2),
        ("sloppy-1", "alice, bob", 7, 3),
        ("sloppy-3", "Mary Jane, Bob", 6, 3),
        ("sloppy-5", "Alice, Bob", 6, 3),
    ],
)
def test_loosely_typed_games(name, players, turns, score):
    (game,) = read_path(reference_path(f"faults/typed/{name}.txt"))
    assert (", ".join(game.players), game.turns) == (players, turns)
    assert Replay(game).final.stack_score == score


def test_pyhanabi_logs_give_their_recorded_results():
    expected = {row["file"]: row for row in reference_lines("real/pyhanabi-expected.jsonl.gz")}
    read = list(read_path(reference_path("real/pyhanabi-logs.zip")))
    games = [item for item in read if isinstance(item, Game)]
    for game, outcome in zip(games, replay_batch(games).outcomes(), strict=True):
        row = expected[f"game{game.source_id}.log"]
        assert (game.players[0], game.turns) == (row["agent"], row["turns"])
        assert (outcome.score, outcome.strikes) == (row["score"], row["strikes"])
    errors = [item for item in read if not isinstance(item, Game | Skipped)]
    assert (len(games), len(errors)) == (1519, 3)
    for error in errors:
        assert error.turn == expected[Path(error.source).name]["illegal_turn"]
        assert "nobody may clue their own hand" in error.reason


def test_the_safetensors_file_equals_its_json_twin():
    arrays, twin = (
        [(game.game_id, game.variant, game.warnings) for game in read_path(reference_path(name))]
        for name in ("formats/ah2ac2.safetensors", "real/ah2ac2.jsonl")
    )
    assert len(twin) == 150
    assert arrays == twin


@pytest.mark.parametrize(("name", "step"), [("variants", 31), ("options", 7), ("real", 11)])
def test_conformance_games_survive_each_writer(name, step):
    with gzip.open(reference_path(f"conformance/{name}.jsonl.gz")) as lines:
        games = [read_one(line) for line in islice(lines, 0, None, step)]
    for game in games:
        outcome = Replay(game).outcome
        for text in (write_json(game), write_json(game, 4), write_notation(game)):
            again = read_one(text)
            assert (again.game_id, again.stop) == (game.game_id, game.stop)
        assert Replay(again).outcome == outcome
