"""What the night picks from known rows, and the `stats` command that prints it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from hanabi_logs.library import Library
from hanabi_logs.stats import GameFilter, catalogue
from hanabi_logs.stats.night import (
    best_plays,
    evenings,
    last_evening,
    lessons,
    moments,
    with_evenings,
)
from tests.board.games import NO_CONVENTIONS, thrown_five
from tests.command_line import run
from tests.stats.made_up import clue, finding, missed_save

EIGHT_PM = datetime(2026, 3, 6, 20, tzinfo=UTC)


def test_an_evening_runs_past_midnight_and_ends_with_a_long_break(library):
    ids = [library.add(played_at=EIGHT_PM + timedelta(hours=hours)) for hours in (0, 5, 24, 25)]
    games = catalogue(library)
    listed = evenings(with_evenings(games)).select("evening", "games")
    assert listed.rows() == [(ids[2], 2), (ids[0], 2)]
    assert last_evening(games)["game_id"].to_list() == ids[2:]


def test_undated_games_make_an_evening_until_the_players_change(library):
    tables = (("Al", "Bo"), ("Bo", "Al"), ("Al", "Cy"))
    ids = [library.add(players=players) for players in tables]
    dated = library.add(players=tables[-1], played_at=EIGHT_PM)
    library.add(players=tables[-1])
    found = with_evenings(catalogue(library))["evening"]
    assert found.to_list() == [ids[0], ids[0], ids[2], dated, ids[2]]


def test_a_guest_or_an_absent_member_changes_neither_the_evening_nor_the_team(library):
    tables = ("ABC", "ABCG", "ABC", "AB", "AX")
    ids = [library.add(players=tuple(table)) for table in tables]
    games = with_evenings(catalogue(library))
    assert games["evening"].to_list() == [ids[0]] * 4 + [ids[4]]
    assert GameFilter(players=tuple("ABC"), as_team=True).apply(games).equals(games.head(4))


def test_the_costliest_moment_is_never_left_out(library):
    for kind in ("bad_touch", "missed_save", "wrong_card"):
        library.add(finding(9, 0, kind, "mistake", 4))
    library.add(finding(30, 1, "strike", "unclassified", 8))
    assert moments(library.season())["number"].to_list() == [4, 3, 2]


def test_moments_are_varied_and_never_a_stop_bad_luck_or_dismissed(library):
    library.add(*missed_save(4), finding(31, 0, "missed_save", "mistake", 3))
    library.add(finding(6, 1, "bad_touch", "mistake", 2), finding(9, 0, "strike", "luck", 5))
    stopped = finding(60, None, "stopped", "unclassified", 20)
    library.annotations.dismiss(library.add(*missed_save(5), stopped), 11, "missed_save")
    picked = moments(library.season(), count=9)
    assert picked.select("number", "turn").rows() == [(1, 11), (2, 6), (1, 31)]


def test_what_made_a_team_give_up_comes_first_and_an_incident_is_told_once(library):
    slips = [finding(turn, turn % 2, "bad_touch", "mistake") for turn in (30, 59, 60)]
    library.add(*slips, finding(60, None, "stopped", "unclassified", 20))
    library.add(finding(60, 0, "wrong_card", "mistake", 1))
    picked = moments(library.season(), count=9)
    assert picked.select("number", "turn").rows() == [(1, 60), (2, 60), (1, 30)]
    assert picked["was_given_up"].to_list() == [True, False, False]


def test_a_lesson_is_the_players_own_weightiest_mistake(library):
    library.add(*missed_save(4), *(finding(turn, 0, "bad_touch", "mistake") for turn in (3, 5)))
    rows = lessons(library.season()).select("player", "kind", "turn")
    assert rows.rows() == [("Alice", "missed_save", 11), ("Bob", None, None)]


def test_praise_goes_to_a_sound_clue_that_was_played_into(library):
    def add_finesse(verdict, answer):
        given = clue(1, 0, 1, "understood") | {"verdict": verdict, "blind_plays": [9]}
        moves = [
            {"turn": 0, "cards_gotten": 0},
            {"turn": 1, "cards_gotten": 1, "convention": "finesse"},
            {"turn": 2, "seat": 1, "action": answer, "target": 9, "misplayed": False},
        ]
        library.add(clues=[given | {"reading": "finesse"}], moves=moves)

    for verdict, answer in (("sound", "play"), ("unsound", "play"), ("sound", "discard")):
        add_finesse(verdict, answer)
    praised = best_plays(library.season()).select("number", "player", "cards", "readers")
    assert praised.rows() == [(1, "Alice", 2, ["Bob"])]


def test_the_command_prints_the_last_evening_and_saves_it(tmp_path):
    games = [
        replace(thrown_five(source_id=str(day)), played_at=EIGHT_PM + timedelta(days=day))
        for day in (0, 7)
    ]
    library = Library(tmp_path / "library")
    library.import_games(games, NO_CONVENTIONS)
    library.annotations.comment(games[1].game_id, 2, "Took it for a 1 <b>")
    saved = tmp_path / "new" / "night.html"
    result = run("stats", "--library", tmp_path / "library", "--night", "--html", saved)
    assert result.stdout.startswith("Alice and Bob, 13 Mar 2026")
    for told in (result.stdout, saved.read_text("utf-8")):
        assert "Game 7, turn 2" in told and "Stacks" in told and "Game 0" not in told
        assert "Took it for a 1" in told
    assert "1 &lt;b&gt;" in saved.read_text("utf-8")
