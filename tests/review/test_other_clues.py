import pytest

from hanabi_logs.review import Settings
from hanabi_logs.review.other_clues import imagined_clue, other_clues
from hanabi_logs.review.valued_moves import mover_in
from hanabi_logs.rules import HanabiLogsError, Move
from tests.board.games import BOBS_NEWEST, finesse, reviewed, with_other_hidden_cards
from tests.building import build_game

LEVEL_1 = Settings(conventions="hgroup-1")


def test_every_legal_clue_is_listed_with_the_best_first():
    review = reviewed(finesse(), LEVEL_1)
    clues = other_clues(review, 1)
    legal = {move for move in review.replay.states[0].legal_moves() if move.is_clue}
    assert {clue.move for clue in clues} == legal
    assert [clue.verdict for clue in (clues[0], clues[-1])] == ["sound", "unsound"]
    best = next(clue for clue in clues if clue.move == Move.color_clue(2, 0))
    assert (best.verdict, best.flaws) == ("sound", "")
    assert best.meaning.startswith("A finesse")
    assert best.gains == "It gets the red 1 and red 2 played."
    assert best.blind_plays == (BOBS_NEWEST,)


def test_each_flaw_is_named():
    hands = "y4 y3 g4 b4 p4", "r5 b3 p3 y1 y1", "g3 b2 p2 y4 r2"
    game = build_game(*hands, moves=[Move.rank_clue(1, 5)])
    flaws = {clue.move: clue.flaws for clue in other_clues(reviewed(game, LEVEL_1), 1)}
    assert flaws[Move.rank_clue(1, 5)] == ""
    assert "yellow 1 in slot 2, which is a duplicate" in flaws[Move.rank_clue(1, 1)]
    assert "Cathy would take the red 2 in slot 1 for the red 1" in flaws[Move.color_clue(2, 0)]
    assert "Bob would then discard the red 5" in flaws[Move.color_clue(2, 0)]


def test_the_list_does_not_rest_on_the_movers_own_cards():
    lists = [
        other_clues(reviewed(game, LEVEL_1), 1)
        for game in (finesse(), with_other_hidden_cards(finesse(), 0))
    ]
    assert lists[0] == lists[1]


def test_an_imagined_clue_gives_the_beliefs_that_a_real_one_would():
    review = reviewed(finesse(), LEVEL_1)
    mover = mover_in(review, review.replay.states[0])
    imagined = imagined_clue(review, mover, Move.color_clue(2, 0))
    assert imagined.beliefs == review.judgement.beliefs[1]
    assert imagined_clue(review, mover, Move.play(0)) is None


@pytest.mark.parametrize(("settings", "turn"), [(Settings(conventions="none"), 1), (LEVEL_1, 2)])
def test_a_turn_without_a_reading_is_refused(settings, turn):
    with pytest.raises(HanabiLogsError, match=r"without conventions|no move on turn 2"):
        other_clues(reviewed(finesse(), settings), turn)
