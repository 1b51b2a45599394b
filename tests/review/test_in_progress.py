"""A log that just stops is a game in progress."""

from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import parse_notation
from hanabi_logs.library import Library
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import End, Stop
from hanabi_logs.stats import Season, catalogue, summary
from hanabi_logs.views.board.reviewed import reviewed_game
from hanabi_logs.views.review_text import review_text
from tests.building import random_game, with_moves

TYPED = """
Ann holds r1 g4 b2 y5 p1
Ben holds g1 b1 r2 y4 p3
Ann clues Ben 1
Ben plays g1 draws g2
Ann discards y5 draws b3
"""


def review(game):
    return review_game(Replay(game), Settings(conventions="none"))


def test_without_the_deck_it_has_lost_what_the_discards_ruled_out():
    result = review(parse_notation(TYPED))
    assert [(finding.turn, finding.points) for finding in result.findings] == [(3, 1)]
    text = review_text(result)
    assert "in progress, with 1 on the stacks after 3 turns" in text
    assert "1 point lost so far" in text
    board = reviewed_game(result)
    assert (board.score, "in progress" in board.facts) == (1, True)


@pytest.mark.parametrize("seed", range(4))
def test_with_the_deck_it_has_lost_what_is_out_of_reach(seed):
    game = random_game(seed, care=0.8, lives=9)
    result = review(with_moves(game, game.moves[:30]))
    assert sum(row.points for row in result.findings) == 25 - result.turns[-1].best_score_upper
    assert "stopped" not in {row.kind for row in result.findings}


def test_a_stopped_game_still_gives_up_the_rest():
    stopped = review(replace(parse_notation(TYPED), stop=Stop(End.TERMINATED)))
    assert sum(finding.points for finding in stopped.findings) == 25


def test_it_is_listed_with_its_stacks_and_stays_out_of_the_mean_score(tmp_path):
    finished = random_game(1, care=1)
    library = Library(tmp_path)
    library.import_games([finished, parse_notation(TYPED)], Settings(quick=True))
    games, score = catalogue(library), Replay(finished).outcome.score
    assert games["score"].to_list() == [score, 1]
    mean = summary(Season(library, games)).filter(measure="score")
    assert mean.select("games", "value").row(0) == (1, score)
