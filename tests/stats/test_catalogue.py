import json
from datetime import UTC, date, datetime

import pytest

from hanabi_logs import stats
from tests.stats.made_up import missed_save


def test_a_title_is_the_users_else_the_logs_id_else_the_files_name(library):
    library.annotations.rename(library.add(source_id="7"), "The final")
    library.add(source_id="8")
    library.add(source=r"C:\logs\monday.json")
    library.add(source="")
    titles = stats.catalogue(library)["title"].to_list()
    assert titles == ["The final", "Game 8", "monday.json", "Untitled game"]


def test_games_come_by_date_and_undated_ones_after_earlier_imports(library):
    days = {"first": None, "march": 3, "undated": None, "january": 1, "may": 5}
    for name, month in days.items():
        library.add(source=name, played_at=month and datetime(2025, month, 1, tzinfo=UTC))
    order = stats.catalogue(library)["title"].to_list()
    assert order == ["first", "january", "march", "undated", "may"]


@pytest.mark.parametrize(
    ("wanted", "sources"),
    [
        ({}, "abc"),
        ({"players": ("Bob",)}, "ab"),
        ({"players": ("Bob", "Zoë")}, "b"),
        ({"tags": ("league", "other")}, "c"),
        ({"variants": ("Rainbow (6 Suits)",)}, "c"),
        ({"sizes": (2,)}, "ac"),
        ({"search": " ZOË  league "}, "c"),
        ({"search": "(6"}, "c"),
        ({"search": ".*"}, ""),
        ({"players": ("players",)}, ""),
    ],
)
def test_filters(library, wanted, sources):
    library.add(source="a")
    library.add(source="b", players=("Alice", "Bob", "Zoë"))
    last = library.add(source="c", players=("Alice", "Zoë"), variant="Rainbow (6 Suits)")
    library.annotations.tag([last], "league")
    assert "".join(library.season(**wanted).games["source"]) == sources


def test_a_trend_cuts_the_games_into_runs(library):
    for points in [4] * 10 + [2] * 10 + [0] * 10:
        library.add(*missed_save(points))
    trend = stats.trend(library.season(), "score")
    assert trend["first", "last", "value"].rows() == [(1, 10, 21), (11, 20, 23), (21, 30, 25)]
    assert stats.trend(library.season(), "perfect")["value"].to_list() == [0, 0, 100]


def test_titles_tell_games_apart(library):
    for source in ("Pasted text", "recorded", "Pasted text", "monday.json", "monday.json"):
        library.add(source=source)
    assert stats.catalogue(library)["title"].to_list() == [
        "Pasted: Alice, Bob, 25 of 25",
        "Recorded: Alice, Bob, 25 of 25",
        "Pasted: Alice, Bob, 25 of 25 (2)",
        "monday.json",
        "monday.json (2)",
    ]


def test_dates_take_in_both_days_and_leave_out_undated_games(library):
    for day, hour in ((1, 23), (2, 0), (3, 23), (4, 0)):
        library.add(source=str(day), played_at=datetime(2026, 3, day, hour, tzinfo=UTC))
    library.add()
    library.add(players=("Dan", "Eve"))
    wanted = stats.GameFilter(players=("Bob",), since=date(2026, 3, 2), until=date(2026, 3, 3))
    games = stats.catalogue(library)
    assert wanted.apply(games)["source"].to_list() == ["2", "3"]
    assert wanted.undated_left_out(games) == 1


def test_tags_that_differ_only_in_case_are_one(library):
    ids = [library.add() for _ in range(4)]
    library.annotations.path.parent.mkdir()
    earlier = {"tags": {"friday": ids[:1], "Friday": ids[1:3]}}
    library.annotations.path.write_text(json.dumps(earlier))
    library.annotations.tag(ids[3:], "FRIDAY")
    library.annotations.untag(ids[:1], "fRiday")
    assert library.annotations.tags().rows() == [(game_id, "Friday") for game_id in ids[1:]]
    assert library.season(tags=("friday",)).games["game_id"].to_list() == ids[1:]
