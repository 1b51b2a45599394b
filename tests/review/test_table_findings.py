"""Findings for a team with no written conventions."""

import re
from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.valued_moves import valued_moves
from hanabi_logs.review.voice.kinds import kind_words
from tests.building import random_game
from tests.conventions.scenes import Scene

JARGON = re.compile(r"\b(chop|finess|focus|prompt|pace|tempo)", re.IGNORECASE)
PROVED = {
    *("played_known_unplayable", "discarded_known_playable", "discarded_known_critical"),
    *("discard_cost_a_turn", "play_not_made"),
}


def reviewed(replay):
    return review_game(replay, Settings(conventions="table"))


@pytest.fixture(scope="module", params=range(4))
def review(request):
    return reviewed(Replay(random_game(request.param, 2 + request.param % 2, care=0.8, lives=9)))


def test_only_clues_and_counting_make_a_mistake(review):
    assert {row.kind for row in review.findings if row.verdict == "mistake"} <= PROVED


def test_nothing_is_said_in_jargon(review):
    texts = [
        *review.notes,
        *(text for row in review.findings for text in (row.text, row.kind, *kind_words(row.kind))),
        *(text for clue in review.judgement.clues for text in (clue.meant, clue.taken)),
        *(move.meaning for turn in review.turns for move in turn.top_moves or ()),
        *(move.meaning for move in valued_moves(review, 10)),
    ]
    assert [text for text in texts if JARGON.search(text.replace("_", " "))] == []


def test_a_lost_five_goes_back_to_the_teammate_who_could_have_marked_it():
    scene = Scene("table", "y4 b4 g4 p4 y3", "b3 r5 g3 y3 p3").then("Bob 3", "discard 2")
    cause, loss = [row for row in reviewed(scene.replay).findings if row.seat is not None]
    assert (cause.verdict, loss.verdict, loss.cause_turn) == ("inaccuracy", "consequence", 1)
    assert "Alice could see that Bob's red 5 was unmarked, and had 8 clue tokens" in cause.text
    assert "saves the red 5" in cause.text


def test_a_player_named_you_is_spoken_to_in_english():
    game = Scene("table", "y4 b4 g4 p4 y3", "b3 r5 g3 y3 p3").then("Bob 3", "discard 2").replay.game
    findings = reviewed(Replay(replace(game, players=("Ann", "You")))).findings
    assert any("Ann could see that your red 5 was unmarked" in row.text for row in findings)
