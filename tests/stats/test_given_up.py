import json

import pytest

from hanabi_logs.cli.team_summary import print_summary
from hanabi_logs.stats import GivenUp
from hanabi_logs.views.team_json import team_json
from tests.command_line import run


def move(turn, action, loss, deck_size=30):
    """`deck_size` is as the move leaves it."""
    columns = {"action": action, "loss": loss, "deck_size": deck_size}
    return {"turn": turn, "seat": (turn - 1) % 2} | columns


def add_games(library, count, *moves, **columns):
    return [library.add(moves=moves, **columns) for _ in range(count)]


def figures(library, player, column="value", **wanted):
    rows = GivenUp(library.season(**wanted)).by_player
    return {row["part"]: row[column] for row in rows.to_dicts() if row["player"] == player}


def test_phases_and_kinds_each_add_up_to_the_whole(library):
    add_games(
        library,
        5,
        move(5, "rank_clue", 0.01),
        move(7, "color_clue", 0.02),
        move(41, "discard", 0.04, deck_size=8),
        move(43, "rank_clue", 0.08, deck_size=8),
        move(45, "play", 0.16, deck_size=7),
        move(47, "play", None, deck_size=5),
    )
    phases = {"opening": 0.01, "middle": 0.06, "endgame": 0.24}
    kinds = {"play": 0.16, "discard": 0.04, "clue": 0.11}
    assert figures(library, "Alice") == pytest.approx({"all": 0.31} | phases | kinds)
    assert figures(library, "Alice", "moves")["all"] == 25


def test_only_games_in_which_the_player_has_a_loss_count(library):
    for loss in (0, 1, 2, 3, 4):
        library.add(moves=[move(1, "play", loss), move(2, "play", None)])
    add_games(library, 4, move(1, "play", None), move(2, "play", 1))
    assert figures(library, "Alice")["all"] == 2
    assert figures(library, "Alice", "high")["all"] == pytest.approx(3.96, abs=0.01)
    assert not figures(library, "Bob")


def test_aliases_filters_and_dismissals_are_followed(library):
    moves = move(1, "play", 1), move(3, "discard", 5)
    first, *_ = add_games(library, 3, *moves)
    add_games(library, 2, *moves, players=("alice2", "Cathy"))
    assert not figures(library, "Alice")
    library.annotations.alias(["alice2"], "Alice")
    library.annotations.dismiss(first, 3, "missed_save")
    assert figures(library, "Alice")["all"] == 5
    assert not figures(library, "Alice", players=("Bob",))


def test_the_trend_takes_each_players_own_games(library):
    moves = move(1, "play", 2), move(2, "play", 2)
    add_games(library, 10, *moves)
    add_games(library, 3, *moves, players=("Cathy", "Bob"))
    add_games(library, 10, move(1, "play", 1), players=("Alice", "Cathy"))
    trends = GivenUp(library.season()).trends.select("player", "first", "last", "value")
    assert trends.rows() == [("Alice", 1, 10, 2), ("Alice", 14, 23, 1)]


def test_a_figure_leads_to_its_turns_the_largest_first(library):
    clues = move(1, "rank_clue", 0.1), move(2, "rank_clue", 2), move(3, "color_clue", 0.5)
    add_games(library, 3, *clues, move(5, "rank_clue", 0), move(7, "play", 1))
    total, rows = GivenUp(library.season()).turns("Alice", "clue", range(1, 3), limit=3)
    assert (total, rows["turn"].to_list()) == (4, [3, 3, 1])
    assert rows["text"][0] == "A clue, 0.5 points behind the best move."


def test_the_terminal_and_json_say_nothing_until_there_are_games_enough(library, capsys):
    add_games(library, 4, move(1, "play", 0.5), players=("[red]Zoë", "Bob"))
    print_summary(library.season())
    assert "given up" not in capsys.readouterr().out
    assert json.loads(team_json(library.season()))["given_up"] == []

    add_games(library, 16, move(1, "play", 0.5), players=("[red]Zoë", "Bob"))
    print_summary(library.season())
    printed = capsys.readouterr().out
    assert "[red]Zoë: 0.50 (0.50 to 0.50), over 20 moves in 20 games" in printed
    assert "First 10 games: 0.50" in printed
    told = json.loads(team_json(library.season()))
    assert (told["given_up"][0]["value"], len(told["given_up_trend"])) == (0.5, 2)


def test_the_command_prints_json_even_of_no_games(tmp_path):
    told = json.loads(run("stats", "--library", tmp_path / "none", "--json").stdout)
    assert (told["games"], told["given_up"]) == (0, [])
