"""A name has a limit, and is text wherever it is shown."""

import csv
import json
from dataclasses import replace

import pytest

import hanabi_logs as hl
from hanabi_logs.formats import read_bytes, write_json, write_notation
from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import Move
from hanabi_logs.stats import catalogue
from hanabi_logs.views.night import chat_text, night_of
from tests.building import random_game, with_moves

ODD = "A\x1b[2J\x9b1m\u202e"


def named(name):
    return replace(random_game(3, 2, care=0.5), players=(name, "Bob"))


@pytest.mark.parametrize("write", [write_json, lambda game: write_notation(game).encode()])
def test_a_name_past_the_limit_is_refused(write):
    (longest,), (too_long,) = (read_bytes(write(named("a" * n)), "log") for n in (100, 101))
    assert len(longest.players[0]) == 100
    assert "past the limit of 100 characters" in too_long.reason


def test_a_longer_name_that_is_already_stored_still_opens(tmp_path):
    library, game = Library(tmp_path), named("a" * 300)
    library.import_games([game], Settings(quick=True))
    assert library.review(game.game_id).replay.game.players == game.players


def test_escape_codes_are_spelled_out(tmp_path):
    (tmp_path / "game.json").write_bytes(write_json(named(ODD)))
    (tmp_path / "bad.json").write_bytes(write_json(with_moves(named(ODD), [Move.play(9)])))
    game, library = hl.read_game(tmp_path / "game.json"), Library(tmp_path / "library")
    with pytest.raises(hl.IllegalMoveError) as refusal:
        hl.read_game(tmp_path / "bad.json")
    library.import_games([named(ODD)], Settings(conventions="none"))
    library.export("findings", tmp_path / "findings.csv")
    for text in (
        repr(game),
        repr(game.review("none")),
        str(game.state_at(1)),
        str(refusal.value),
        chat_text(night_of(library, catalogue(library))),
        (tmp_path / "findings.csv").read_text(),
    ):
        assert r"A\x1b[2J\x9b1m\u202e" in text
        assert set(text).isdisjoint("\x1b\x9b\u202e")


def test_a_list_in_a_csv_is_still_json_of_the_same_names(tmp_path):
    library = Library(tmp_path / "library")
    library.import_games([named(ODD)], Settings(quick=True))
    library.export("games", tmp_path / "games.csv")
    (row,) = csv.DictReader((tmp_path / "games.csv").read_text().splitlines())
    assert row["players"].isascii() and json.loads(row["players"]) == [ODD, "Bob"]
