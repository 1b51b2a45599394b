import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.review.levels import Shown, shown_by, suggestion_from
from tests.board.games import answered_reverse_finesse, cut_at

QUIET = Shown("hgroup", ())
BLUFF, REVERSE = Shown("hgroup", ("bluff",)), Shown("hgroup", ("reverse_finesse",))


def test_a_move_counts_once_a_teammate_has_answered_it():
    game = answered_reverse_finesse()
    assert shown_by(Replay(cut_at(game, 2))) == QUIET
    assert shown_by(Replay(game)) == REVERSE


@pytest.mark.parametrize(
    ("games", "profile"),
    [
        ([BLUFF], "hgroup-1"),
        ([BLUFF, REVERSE], "hgroup-2"),
        ([BLUFF, BLUFF, REVERSE], "hgroup-11"),
        ([BLUFF, BLUFF, REVERSE, *[QUIET] * 10], "hgroup-2"),
        ([BLUFF, *[Shown("bga", ())] * 2, *[Shown("none", ())] * 3], "bga"),
    ],
)
def test_the_level_is_the_highest_that_enough_moves_need(games, profile):
    assert suggestion_from(games).profile == profile


def test_games_that_no_conventions_explain_suggest_nothing():
    assert suggestion_from([Shown("none", ())]) is None
