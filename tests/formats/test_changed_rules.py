"""What hanab.live changed in November 2026, in logs and in a library from before then.

The first release stored `format-1-variants`, which must never be made again.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from hanabi_logs.engine import Replay, State
from hanabi_logs.formats import (
    link_losses,
    read_path,
    write_json,
    write_link,
    write_notation,
    write_site_json,
)
from hanabi_logs.formats.variant_ids import save_site_list
from hanabi_logs.library import Library, check_library, rebuild_library
from hanabi_logs.review import Settings
from hanabi_logs.rules import Clock, HanabiLogsError, Move, MoveKind
from tests.building import build_game, with_moves
from tests.formats.samples import as_dict, read_one, same_game, sample_game
from tests.library.samples import QUICK, tables

FIXTURE = Path(__file__).parents[1] / "library" / "format-1-variants"
SYNESTHESIA = "Synesthesia & White (5 Suits)"
RED = [Move.color_clue(1, 0)]


def red_clue_to(hand, **rules):
    return build_game("g1 g2 g3 g4 g5", hand, moves=RED, variant=SYNESTHESIA, **rules)


@pytest.fixture
def stored(tmp_path):
    return Library(shutil.copytree(FIXTURE / "library", tmp_path / "old"))


@pytest.fixture(autouse=True)
def _ids():
    save_site_list({1794: SYNESTHESIA})


@pytest.mark.parametrize(
    ("generation", "options", "date", "is_old", "warns"),
    [
        (3, {"variant": SYNESTHESIA}, None, True, False),
        (4, {"variantName": SYNESTHESIA}, None, True, True),
        (4, {"variantId": 1794}, None, False, True),
        (4, {"variantId": 1794}, "2026-08-10T14:03:22Z", True, False),
        (4, {"variantId": 1794}, "2026-11-20T09:05:00Z", False, False),
        (4, {"variantId": 1794, "oldRules": True}, None, True, False),
    ],
)
def test_a_log_gets_the_rules_of_its_time(generation, options, date, is_old, warns):
    game = red_clue_to("w1 r2 b2 b3 b4")
    read = read_one(as_dict(game, generation) | {"options": options, "datetimeStarted": date})
    assert Replay(read).events[0].touched == ((6,) if is_old else (5, 6))
    assert (read.game_id, bool(read.warnings)) == (game.game_id, warns)


def test_a_clue_that_only_touches_white_shows_the_new_rules():
    log = as_dict(red_clue_to("w1 y2 b2 b3 b4")) | {"options": {"variant": SYNESTHESIA}}
    assert Replay(read_one(log)).events[0].touched == (5,)


@pytest.mark.parametrize("write", [write_json, lambda game: write_json(game, 4), write_notation])
@pytest.mark.parametrize("old_rules", [True, False])
def test_either_rule_survives_writing(write, old_rules):
    game = red_clue_to("w1 r2 b2 b3 b4", old_rules=old_rules)
    assert same_game(read_one(write(game)), game)


def test_a_link_shows_todays_rules_and_says_so():
    game = red_clue_to("w1 r2 b2 b3 b4", old_rules=True)
    assert not read_one(write_link(game)).rules.old_rules
    assert "Synesthesia" in link_losses(game)[0]


def test_a_variant_may_have_ten_colours():
    game = sample_game(1, 2, variant="Taupe & Black & Pink & Brown & Orange (5 Suits)", care=1)
    assert max(move.value for move in game.moves) > 7
    assert same_game(read_one(write_json(game)), game)


@pytest.mark.parametrize(("variant", "offered"), [("3 Suits", False), ("Orange (3 Suits)", True)])
def test_discarding_the_last_card_of_the_deck_needs_an_inverted_suit(variant, offered):
    game = build_game("r1 r1 r1 r2 r2", "r3 r3 r4 r4 r5", variant=variant, deck_plays=True)
    state = State.deal(game)
    while state.deck_size > 1:
        moves = state.legal_moves()
        state = state.apply(next((m for m in moves if m.kind == MoveKind.DISCARD), moves[-1]))
    assert Move.play(29) in state.legal_moves()
    assert (Move.discard(29) in state.legal_moves()) == offered
    old_log = with_moves(game, [*(event.move for event in state.events), Move.discard(29)])
    assert Replay(old_log).final.deck_size == 0
    if not offered:
        with pytest.raises(HanabiLogsError, match="only with an inverted suit"):
            write_site_json(old_log)


def test_stored_games_keep_their_ids_and_rules_through_a_rebuild(stored):
    before = tables(stored)
    games = [stored.game(game_id) for game_id in before["games"]["game_id"]]
    assert [game.game_id for game in games] == before["games"]["game_id"].to_list()
    assert sum(game.rules.old_rules for game in games) == 3
    assert rebuild_library(stored.path).kept == 6
    assert not check_library(stored.path).problems
    after = tables(stored)
    kept = ["game_id", "deal_id", "play_id", "variant", "options", "score", "end"]
    assert after["games"].select(kept).equals(before["games"].select(kept))
    assert after["knowledge"].equals(before["knowledge"])
    assert after["clues"]["touched"].equals(before["clues"]["touched"])


def test_the_logs_of_stored_games_are_still_those_games(stored):
    for logged in read_path(FIXTURE / "games.jsonl"):
        assert stored.game(logged.game_id).rules == logged.rules
    report = stored.import_paths([FIXTURE / "games.jsonl"], QUICK)
    assert (report.added, report.reviewed_again) == (0, 6)  # an older analyser stored them


def test_a_stored_game_keeps_its_rules_when_the_new_server_sends_it_again(stored):
    old, renamed, *_ = read_path(FIXTURE / "games.jsonl")
    again = [
        read_one(as_dict(old, 4) | {"options": {"variantId": 1794}}),
        read_one(as_dict(renamed, 4) | {"options": {"variantName": "Cow and Pig (5 Suits)"}}),
    ]
    assert not again[0].rules.old_rules
    report = stored.import_games(again, Settings())
    assert (report.added, report.reviewed_again) == (0, 2)
    assert stored.game(old.game_id).rules.old_rules


def test_a_new_game_is_stored_with_todays_rules_its_clock_and_its_server(stored):
    game = replace(red_clue_to("w1 y2 b2 b3 b4"), clock=Clock(60, 5))
    game = replace(game, source_id="7", server="https://hanab.live")
    stored.import_games([game], QUICK)
    rebuild_library(stored.path)
    assert stored.game(game.game_id) == game
