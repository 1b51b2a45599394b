import pytest

from hanabi_logs import stats
from tests.stats.made_up import finding, missed_save


def booked(season):
    return sorted(season.charges.select("kind", "account", "player", "points").rows(), key=str)


def accounts(season):
    return dict(stats.luck_and_error(season).select("account", "points").rows())


def apart(season):
    return dict(stats.lost_apart(season).select("account", "points").rows())


def add_strike_out(library):
    """It forfeits 22 points. The first strike also loses a card, through Bob's clue."""
    return library.add(
        finding(8, 1, "misleading_clue", "mistake"),
        finding(9, 0, "strike", "consequence", 2 + 22 / 3, cause=8),
        finding(15, 0, "unasked_play", "mistake", 22 / 3),
        finding(20, 1, "last_copy_lost", "luck", 1),
        finding(22, 1, "strike", "gamble", 22 / 3),
        moves=[{"turn": turn, "misplayed": turn in (9, 15, 22)} for turn in range(23)],
        end="strikeout",
    )


def test_a_consequence_is_charged_to_its_cause(library):
    library.add(*missed_save())
    assert booked(library.season()) == [("missed_save", "mistake", "Alice", 2)]


def test_a_chain_of_consequences_is_charged_to_its_root(library):
    library.add(*missed_save(), finding(20, 1, "strike", "consequence", 1, cause=12))
    assert booked(library.season()) == [("missed_save", "mistake", "Alice", 3)]


def test_a_consequence_whose_cause_is_not_listed_is_no_mistake(library):
    library.add(finding(20, 1, "strike", "consequence", 1, cause=12))
    assert booked(library.season()) == [("strike", "unclassified", "Bob", 1)]


def test_the_deal_a_stop_and_unplaced_points_are_nobodys(library):
    for _ in range(5):
        library.add(
            finding(0, None, "deal", "luck", 1),
            finding(60, 1, "strike", "gamble", 2),
            finding(60, None, "stopped", "unclassified", 19),
            finding(60, None, "unattributed", "unclassified", 3),
        )
    season = library.season()
    assert accounts(season) == {"gamble": 10, "deal": 5, "unattributed": 15}
    assert apart(season) == {"stopped": 95}
    assert stats.points_by_cause(season)["kind"].to_list() == ["strike"]
    assert stats.costliest_mistakes(season).is_empty()


def test_a_forfeit_stands_apart_from_what_the_strikes_lost(library):
    library.annotations.dismiss(add_strike_out(library), 22, "strike")
    season = library.season()
    assert (accounts(season), apart(season)) == ({"mistake": 2, "luck": 1}, {"forfeit": 22})
    assert season.reviewed["cost"].to_list() == [2]
    assert sorted(stats.charges_apart(season)["turn"]) == [8, 15, 22]


def test_a_mistake_that_leads_to_strike_outs_is_listed_without_their_price(library):
    for _ in range(3):
        add_strike_out(library)
    costliest = stats.costliest_mistakes(library.season()).select("kind", "value", "strikeouts")
    assert costliest.rows() == [("misleading_clue", 2, 3), ("unasked_play", 0, 3)]


def test_a_dismissed_finding_and_its_consequences_accuse_nobody(library):
    library.annotations.dismiss(library.add(*missed_save()), 11, "its_earlier_kind")
    season = library.season()
    assert booked(season) == [("missed_save", "dismissed", None, 2)]
    assert stats.player_rates(season)["events"].sum() == 0


def test_a_dismissed_consequence_leaves_its_cause_but_not_the_price(library):
    library.annotations.dismiss(library.add(*missed_save()), 12, "last_copy_lost")
    assert booked(library.season()) == [
        ("last_copy_lost", "dismissed", None, 2),
        ("missed_save", "mistake", "Alice", 0),
    ]


def test_quick_imports_count_in_scores_but_not_in_the_ledger(library):
    library.add(*missed_save())
    library.add(finding(5, 1, "discarded_known_playable", "mistake", 4), quick=True)
    season = library.season()
    figures = {row[0]: row[1:] for row in stats.summary(season)["measure", "games", "value"].rows()}
    assert (figures["score"], figures["cost"]) == ((2, 22), (1, 2))
    assert (season.quick_games, accounts(season)) == (1, {"mistake": 2})


def test_the_three_costliest_mistakes_that_recur_are_listed(library):
    library.add(finding(3, 0, "once", "mistake", 20))
    for _ in range(4):
        library.add(
            *missed_save(points=4),
            finding(20, 1, "second", "mistake", 3),
            finding(30, 1, "third", "mistake", 2),
            finding(40, 1, "fourth", "mistake", 1),
            finding(50, 1, "unlucky", "luck", 9),
        )
    costliest = stats.costliest_mistakes(library.season())
    assert costliest["kind"].to_list() == ["missed_save", "second", "third"]
    top = costliest.row(0, named=True)
    assert (top["times"], top["points"], top["perfects_lost"]) == (4, 16, 4)
    assert top["low"] < top["value"] == pytest.approx(16 / 5) and top["value"] < top["high"]


def test_turns_come_costliest_first_a_page_at_a_time(library):
    ids = [library.add(*missed_save(points)) for points in (1, 3, 2)]
    season = library.season()
    evidence = stats.finding_turns(season, season.charges, limit=2, skip=1)
    assert evidence.total == 3
    assert evidence.rows["game_id", "turn", "text"].rows() == [
        (ids[2], 11, "Turn 11: missed_save."),
        (ids[0], 11, "Turn 11: missed_save."),
    ]
