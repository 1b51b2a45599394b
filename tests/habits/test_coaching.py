"""What a library learns from a team's games, and what it advises."""

import shutil
from unittest.mock import Mock

import pytest

from hanabi_logs import stats
from hanabi_logs.bots.habitual import scores_with
from hanabi_logs.conventions.learning.evidence import GameEvidence
from hanabi_logs.conventions.learning.learned import TeamEvidence, learned_alone
from hanabi_logs.conventions.learning.team_rules import keeping
from hanabi_logs.engine import Replay
from hanabi_logs.formats import write_json
from hanabi_logs.library import Library, rebuild_library, work
from hanabi_logs.library.pooling import StoredEvidence, learned_in
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import Rules
from hanabi_logs.stats.coaching import teams_to_coach
from hanabi_logs.views import coaching_words as words
from tests.command_line import run
from tests.habits.teams import ANN, BEN, games_of


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    library = Library(tmp_path_factory.mktemp("library"))
    library.import_games(games_of())
    return library


def coaching(library):
    (team,) = teams_to_coach(stats.Season(library, stats.catalogue(library)))
    return team


def learned(library):
    return dict(library.scan("games").select("game_id", "learned").collect().iter_rows())


def test_every_game_is_read_by_the_habits_that_all_of_them_show(library):
    assert coaching(library).habits == {"Ann": ANN, "Ben": BEN}
    for game_id in learned(library):
        review = library.review(game_id)
        assert review.settings.learned.habits == (ANN, BEN)
        assert "learned from the team's games" in review.notes[0]


def test_neither_the_order_of_imports_nor_a_rebuild_changes_what_is_learned(library, tmp_path):
    other, games = Library(tmp_path), games_of()
    for some in (games[3:], games[:3]):
        assert other.import_games(some).kept == len(some)
    assert learned(other) == learned(library)
    rebuild_library(tmp_path)
    assert learned(other) == learned(library)


def test_a_game_that_is_only_reviewed_learns_what_an_import_would(library, tmp_path):
    first, second = games_of(games=2)
    (small := Library(tmp_path)).import_games([first])

    def added(stored, *games):
        evidence = StoredEvidence(stored.scan("games"), stored.annotations.last_word())
        return [evidence.added_to(learned_alone(Replay(game)), game) for game in games]

    new, counted_once = added(small, second, first)
    assert counted_once == learned_alone(Replay(first))
    small.import_games([second])
    assert new == learned_in(learned(small)[second.game_id])
    assert added(library, first) == [learned_in(learned(library)[first.game_id])]


def test_a_stored_game_is_reviewed_again_in_one_go(library, tmp_path, monkeypatch):
    copy = Library(shutil.copytree(library.path, tmp_path / "copy"))
    game_id = next(iter(learned(copy)))
    monkeypatch.setattr(work, "review_game", reviewing := Mock(wraps=review_game))
    copy.bring_up_to_date([game_id])
    assert reviewing.call_count == 1
    for table in ("games", "turns", "clues", "findings"):
        now, before = (one.scan(table, [game_id]).collect() for one in (copy, library))
        assert now.equals(before)
    copy.review_again([game_id], Settings(conventions="basics"))
    assert learned(copy)[game_id] is None


@pytest.mark.parametrize(("own", "family"), [(3, "table"), (15, "hgroup")])
def test_a_teams_other_games_outweigh_a_doubtful_game_but_not_a_clear_one(own, family):
    team, (game, usual) = (
        TeamEvidence(),
        (GameEvidence(n, 2, 0, False, ({}, {})) for n in (own, -7)),
    )
    for evidence in (game, usual, usual, usual):
        team.add("AB", evidence)
    assert team.family_of(game) == family


def test_a_name_in_capitals_is_the_same_player(tmp_path):
    library, spellings = Library(tmp_path), [("Ann", "WEISS"), ("Ann", "Weiß")]
    library.import_games([games_of(games=1, names=names)[0] for names in spellings])
    team = coaching(library)
    assert [game.players for game in team.games] == [("Ann", "Weiß")] * 2


def test_a_clash_gives_both_players_counts(library):
    clash = next(c for c in coaching(library).clashes if c.habit == "plays_on_clue")
    assert words.clash_text(clash) == (
        f'Ann\'s one-card clues to Ben meant "play it" {clash.playable} times in {clash.clues}. '
        f"Ben played 0 of those {clash.playable}."
    )


def test_the_advised_rule_gains_what_was_promised_on_other_decks(library):
    first, second = coaching(library).advice
    assert (first.rule, first.example.player) == ("one_card_means_play", "Ben")
    assert second.rule != first.rule
    with_it = [keeping([first.rule], one) for one in (ANN, BEN)]
    before, after = (scores_with(h, Rules(), 500, seed=9).mean() for h in ([ANN, BEN], with_it))
    assert after - before == pytest.approx(first.points, rel=0.3)


def test_later_reviews_say_whether_an_adopted_rule_was_kept(tmp_path):
    library, (earlier, later) = Library(tmp_path), games_of(games=2)
    library.import_games([earlier])
    for _ in range(2):
        library.annotations.adopt(["ben", "Ann"], "keep_marked")
    library.import_games([later])
    assert not any("Your rule" in note for note in library.review(earlier.game_id).notes)
    (note,) = (note for note in library.review(later.game_id).notes if "Your rule" in note)
    assert "but not on turn" in note
    assert "(Ben)" in note
    (adopted,) = coaching(library).adopted
    assert words.kept_text(adopted).startswith("In 1 game since, you kept to it")
    assert adopted.rule not in [advice.rule for advice in coaching(library).advice]
    library.annotations.drop_rule(["Ann", "Ben"], "keep_marked")
    assert not coaching(library).adopted


def test_the_terminal_coaches_the_team_and_reviews_a_new_game_by_its_habits(library, tmp_path):
    summary = " ".join(run("stats", "--library", library.path).stdout.split())
    assert "How you play: Ann and Ben" in summary
    assert "Try this rule: A clue that touches just one card" in summary
    (log := tmp_path / "new.json").write_bytes(write_json(games_of(games=1, seed=8)[0]))
    review = " ".join(run("review", log, "--library", library.path).stdout.split())
    assert "learned from the team's games" in review
