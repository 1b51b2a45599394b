"""The sample games hold what the dashboard's first run needs, and say who played them."""

from collections import Counter

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.resources import SAMPLES
from hanabi_logs.review.judge.hearing import hear
from hanabi_logs.rules import End, Verdict


@pytest.fixture(scope="module")
def season():
    return [Replay(game) for game in read_path(SAMPLES / "season-played-by-bots.jsonl")]


def test_every_seat_is_labelled_as_a_bot(season):
    assert len(season) == 32
    assert all(name.endswith("(bot)") for replay in season for name in replay.game.players)


def test_the_season_has_variety(season):
    games = [replay.game for replay in season]
    assert {len(game.players) for game in games} == {2, 3, 4, 5}
    assert len({game.variant.name for game in games}) == 3
    assert len({game.deal_id for game in games}) == len(games) - 1
    assert (games[-1].played_at - games[0].played_at).days > 120
    assert any(any(notes) for game in games for notes in game.notes)
    assert sum(game.stop is not None for game in games) == 1
    assert sum(replay.final.end is End.STRIKEOUT for replay in season) == 1


def test_the_team_makes_mistakes_of_several_kinds_and_improves(season):
    def mistakes(replays):
        rulings = (ruling for replay in replays for ruling in hear(replay, "hgroup-2").rulings)
        return Counter(ruling.kind for ruling in rulings if ruling.verdict is Verdict.MISTAKE)

    early, late = mistakes(season[:8]), mistakes(season[-8:])
    assert len(early + late) >= 4
    assert early.total() > late.total() > 0
