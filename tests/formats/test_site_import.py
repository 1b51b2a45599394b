"""`convert --to site`, against the rules by which hanab.live refuses an import."""

import json
import re
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import parse_notation, site_json_losses, write_site_json
from hanabi_logs.rules import Clock, End, HanabiLogsError, Move, Stop, seeded_deck
from tests.building import build_game
from tests.formats.fake_site import SWITCHES
from tests.formats.samples import TYPED, read_one, same_game, sample_game

HANDS = ("r1 r2 r3 r4 r5", "g1 g2 g3 g4 g5")
EXAMPLE = {
    "playerNames": ["Ann", "Ben"],
    "seed": "p2v0s1",
    "options": {"variantId": 0},
    "actions": [
        {"type": "clue", "receiverIndex": 1, "clue": {"type": "rank", "rank": 1}},
        {"type": "play", "order": 6},
        {"type": "clue", "receiverIndex": 1, "clue": {"type": "color", "color": 0}},
        {"type": "play", "order": 7},
        {"type": "discard", "order": 2},
        {"type": "gameOver", "endCondition": "terminatedByPlayer", "playerIndex": 1},
    ],
}


def accepted(game):
    """The game as the site would hold it, after checking all that the site checks."""
    log = json.loads(text := write_site_json(game))
    again = read_one(text)
    assert set(log) <= {"playerNames", "deck", "actions", "options", "notes", "seed"}
    assert set(log["options"]) <= {"variantId", "timeControl", *SWITCHES}
    assert all(set(card) == {"suitIndex", "rank"} for card in log["deck"])
    assert len(log["deck"]) == len(game.deck)
    for name in log["playerNames"]:
        assert 0 < len(name.encode()) <= 15
        assert not set(name) & set("`|~!@#$%^&*()=+[]{}\\;:'\",<>/?")
    for action in log["actions"]:
        is_vote = action.get("endCondition") == "terminatedByVote"
        keys = {"clue": {"receiverIndex", "clue"}, "gameOver": {"endCondition", "playerIndex"}}
        wanted = {"endCondition"} if is_vote else keys.get(action["type"], {"order"})
        assert set(action) == {"type", *wanted}
    if "seed" in log:
        assert re.fullmatch(r"[A-Za-z0-9-]{1,64}", log["seed"])
        assert seeded_deck(game.variant, log["seed"]) == again.deck
    assert len(log.get("notes", game.players)) == len(game.players)
    assert Replay(again).outcome == Replay(game).outcome
    return again


def test_the_sites_example_comes_back_as_it_was():
    game = read_one(EXAMPLE)
    assert Replay(game).outcome[::2] == (End.TERMINATED, 2)
    written = json.loads(write_site_json(game))
    assert written == EXAMPLE | {"deck": written["deck"]}
    assert site_json_losses(game) == []


@pytest.mark.parametrize(
    "rules",
    [
        {"variant": "Scarce Ones & Critical Fours (6 Suits)"},
        {"variant": "Up or Down (5 Suits)", "speedrun": True, "extra_cards": -1},
        {"deck_plays": True, "empty_clues": True, "all_or_nothing": True, "extra_cards": 1},
    ],
)
def test_the_sites_options_are_kept(rules):
    game = replace(sample_game(1, **rules), clock=Clock(90, 10), notes=(("f",), (), ()))
    assert same_game(accepted(game), game)


def test_what_the_site_refuses_is_left_out_and_listed():
    game = replace(
        sample_game(1, 4),
        players=("Zoë (the boss)", "éééééééééé", "???", "Zoë the boss"),
        source_id="12",
        server="https://hanab.live",
        seed="p4v0s1",
        played_at=datetime(2026, 3, 6, tzinfo=UTC),
        notes=(("f",),),
        suit_names=("Red", "Yellow", "Green", "Blue", "White"),
    )
    assert accepted(game).players == ("Zoë the boss", "ééééééé", "Alice", "Bob")
    assert len(site_json_losses(game)) == 5


@pytest.mark.parametrize("stop", [Stop(End.IDLE), Stop(End.TERMINATED), Stop(End.VOTE, 1)])
def test_every_stop_but_a_vote_names_a_seat(stop):
    game = replace(build_game(*HANDS, moves=[Move.play(0)]), stop=stop)
    assert accepted(game).stop == Stop(stop.end, None if stop.end is End.VOTE else 1)


def test_the_table_turns_so_that_seat_0_begins():
    game = replace(sample_game(1, starting_player=2), notes=(("Alice's oldest",),))
    turned = accepted(game)
    assert turned.players == ("Cathy", "Alice", "Bob")
    assert turned.notes[1][5] == "Alice's oldest"
    stories = [
        [(g.players[event.seat], event.identity, len(event.touched)) for event in Replay(g).events]
        for g in (game, turned)
    ]
    assert stories[0] == stories[1]


def test_a_game_that_the_site_would_play_differently_is_refused():
    for game, reason in (
        (parse_notation(TYPED), "whole deck"),
        (sample_game(1, clue_tokens=5), "clue tokens"),
        (sample_game(1, extra_cards=-2), "extra cards"),
        (sample_game(1, variant="Black Powder (6 Suits)"), "id for Black Powder"),
    ):
        with pytest.raises(HanabiLogsError, match=reason):
            write_site_json(game)
