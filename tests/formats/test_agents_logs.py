"""Kaggle's episodes, and what an agent said about its moves."""

import json
from dataclasses import replace

import polars as pl
import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path, site_json_losses, write_json, write_site_json
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import End, Move
from tests.formats.samples import as_dict, read_all, read_one, refusal, sample_game
from tests.reference_data import reference_path

DEALS = [0, 5, 10, 15, 20, 1, 6, 11, 16, 21]
HISTORY = [*DEALS, 5, 2, 10]  # the red 1 is played, a red 3 is drawn, and red is clued


def episode(**more):
    parameters = {"players": 2, "random_start_player": False, "seed": 0}
    return {
        "id": "a-1",
        "name": "open_spiel_hanabi",
        "configuration": {"openSpielGameParameters": parameters},
        "info": {"actionHistory": list(map(str, HISTORY))},
    } | more


def test_an_episode_is_its_history():
    game = read_one(episode())
    assert (game.source_id, game.moves) == ("a-1", (Move.play(0), Move.color_clue(0, 0)))
    several = read_all("\n".join(json.dumps(episode(id=n)) for n in (1, 2)))
    assert [one.moves for one in several] == [game.moves] * 2


def test_the_reference_episode_strikes_out_on_3():
    (game,) = read_path(reference_path("formats/kaggle-episode.json"))
    assert Replay(game).outcome == (End.STRIKEOUT, 0, 3, 3)


def test_a_whole_episode_gives_its_agents_and_their_thoughts(tmp_path):
    waits = {"action": {"submission": -1}, "observation": "x" * 2_000_000}
    moves = [{"action": {"submission": n, "thoughts": f"I choose {n}"}} for n in (5, 10, 99)]
    steps = [[waits, waits], [moves[0], waits], [waits, moves[1]], [moves[2], waits]]
    whole = episode(steps=steps, statuses=["DONE", "DONE"])
    whole["info"]["TeamNames"] = ["big", "small"]
    (tmp_path / "1.json").write_text(json.dumps(whole))
    (game,) = read_path(tmp_path)
    assert (game.players, game.reasoning) == (("big", "small"), ("I choose 5", "I choose 10"))
    assert Replay(game).outcome.end is End.TERMINATED


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"info": {}}, "missing required field `actionHistory`"),
        ({"configuration": {"openSpielGameString": "chess()"}}, "a game of 'chess'"),
        ({"info": {"actionHistory": [*DEALS, "77"]}}, "entry 11 of the history"),
    ],
)
def test_a_bad_episode_is_explained(change, message):
    assert message in refusal(episode(**change))


@pytest.mark.parametrize("generation", [3, 4])
def test_reasoning_is_kept_and_is_no_part_of_the_id(generation):
    log = as_dict(sample_game(1), generation)
    log["actions"][0]["reasoning"] = {"not": "text"}
    log["actions"][2]["reasoning"] = "a &lt; b\n<b>so</b> I play"
    game = read_one(log)
    assert game.reasoning == ("", "", "a &lt; b\n<b>so</b> I play")
    assert game.game_id == sample_game(1).game_id
    assert read_one(write_json(game, generation)).reasoning == game.reasoning
    assert b"reasoning" not in write_site_json(game) and "reasoning" in site_json_losses(game)


@pytest.mark.parametrize("wrap", [list, lambda entries: {"players": 2, "history": entries}])
def test_a_historys_moves_may_have_reasoning(wrap):
    move = {"action_type": "PLAY", "card_index": 0, "reasoning": "it's a 1 {I hope}"}
    deals = [{"action_type": "DEAL", "color": n // 5, "rank": n % 5} for n in DEALS]
    assert read_one(wrap([*deals, move])).reasoning == ("it's a 1 {I hope}",)


def test_a_library_keeps_merges_and_exports_reasoning(tmp_path):
    library, game = Library(tmp_path / "library"), sample_game(1)
    for said in ((), ("first",), ("", "second"), ()):
        library.import_games([replace(game, reasoning=said)], Settings(quick=True))
    assert library.game(game.game_id).reasoning == ("first", "second")
    library.export("games", tmp_path / "games.parquet")
    assert pl.read_parquet(tmp_path / "games.parquet")["reasoning"].to_list() == [
        ["first", "second"]
    ]
