from dataclasses import fields

import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.library import UnknownGameError
from hanabi_logs.review import Review, Settings, review_game, reviewer
from hanabi_logs.stats import Season, catalogue
from tests.library.samples import PLAIN, QUICK, opening
from tests.reference_data import reference_path


@pytest.mark.parametrize("settings", [QUICK, PLAIN, Settings(), Settings(conventions="hgroup-5")])
def test_a_stored_review_is_read_back_whole_and_not_made_again(library, settings, monkeypatch):
    (played,) = simulate("hgroup-5", players=3, games=1, seed=4, slips=0.1)
    library.import_games([opening(0), played], settings)
    made = review_game(Replay(played), settings)
    for slow_part in ("hear", "best_scores"):
        monkeypatch.delattr(reviewer, slow_part)
    read = library.review(played.game_id)
    assert read.replay.game.game_id == played.game_id
    assert read.findings
    for name in {field.name for field in fields(Review)} - {"replay", "settings"}:
        assert getattr(read, name) == getattr(made, name), name


def test_an_unknown_game_has_no_review(stocked):
    with pytest.raises(UnknownGameError):
        stocked.review("0" * 20)


def test_a_dismissed_move_stays_dismissed_under_other_conventions(library):
    (played,) = read_path(reference_path("faults/other/dismissal-returns.json"))
    library.import_games([played], PLAIN)
    first = next(found for found in library.review(played.game_id).findings if found.turn == 43)
    library.annotations.dismiss(played.game_id, 43, first.kind)
    library.review_again([played.game_id], Settings(conventions="hgroup-5"))
    charge = Season(library, catalogue(library)).charges.filter(turn=43, account="dismissed")
    assert charge["kind"].item() not in (first.kind, "stopped")
