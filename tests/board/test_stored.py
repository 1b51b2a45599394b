import pytest

from hanabi_logs.bots import simulate
from hanabi_logs.library import Library
from hanabi_logs.library.puzzles import FindingPlace
from hanabi_logs.review import Settings
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board import stored
from tests.board.games import NO_CONVENTIONS, reviewed, thrown_five


@pytest.fixture(scope="module")
def games():
    return [thrown_five(source_id=str(number)) for number in range(3)]


@pytest.fixture
def library(tmp_path, games):
    library = Library(tmp_path)
    library.import_games(games, NO_CONVENTIONS)
    return library


def test_an_empty_library_has_no_games_and_no_puzzles(tmp_path):
    assert stored.game_labels(Library(tmp_path), "no such game") == {}
    assert stored.latest_mistakes(Library(tmp_path)).is_empty()


def test_the_newest_games_are_listed_with_the_one_asked_for(library, games, monkeypatch):
    monkeypatch.setattr(stored, "MOST_GAMES_LISTED", 1)
    library.annotations.rename(games[0].game_id, "Friday")
    assert list(stored.game_labels(library, games[0].game_id).items()) == [
        (games[2].game_id, "Alice, Bob · 24/25 · game 2"),
        (games[0].game_id, "Friday · 24/25 · game 0"),
    ]


def test_puzzles_are_the_latest_undismissed_mistakes(library, games, monkeypatch):
    monkeypatch.setattr(stored, "MOST_PUZZLES", 1)
    (finding,) = reviewed(games[2]).findings
    library.annotations.dismiss(games[2].game_id, finding.turn, finding.kind)
    library.annotations.alias(["Bob"], "Robert")
    place = FindingPlace(games[1].game_id, finding.turn, finding.kind)
    assert stored.latest_mistakes(library).rows() == [(*place, None, "Robert")]
    assert len(stored.latest_mistakes(library, player="Robert", kind=finding.kind)) == 1
    assert stored.latest_mistakes(library, player="Alice").is_empty()
    assert stored.mistake_in(library, place).better_move == finding.better_move


def test_a_dismissal_holds_whatever_a_new_review_calls_the_move(library, games):
    review = library.review(games[2].game_id)
    library.annotations.dismiss(games[2].game_id, 2, "what_an_earlier_review_said")
    assert stored.dismissed_in(library.annotations, review) == [
        {"turn": 2, "kind": review.findings[0].kind}
    ]
    assert games[2].game_id not in stored.latest_mistakes(library)["game_id"]
    library.annotations.restore(games[2].game_id, 2)
    assert stored.dismissed_in(library.annotations, review) == []


def test_a_profile_that_auto_chose_stays_a_guess(tmp_path):
    library, (game,) = Library(tmp_path), simulate("hgroup-5", games=1, players=3, seed=1)
    library.import_games([game], Settings())
    profile = stored.settings_of(library, game.game_id).profile
    assert (profile.name, profile.is_guess) == ("hgroup-25", True)
    library.review_again([game.game_id], Settings(conventions="hgroup-25"))
    assert stored.settings_of(library, game.game_id) == Settings(conventions="hgroup-25")


def test_an_uploaded_conventions_file_is_kept_with_the_game(library, games):
    stored.review_under_file(library, games[0].game_id, "ours.toml", b'base = "basics"', effort=1)
    settings = stored.settings_of(library, games[0].game_id)
    assert reviewed(games[0], settings).judgement.conventions == "ours"


def test_a_bad_conventions_file_is_refused_by_its_own_name(library, games):
    with pytest.raises(HanabiLogsError, match=r'^ours\.toml: unknown base "basic"'):
        stored.review_under_file(library, games[0].game_id, "ours.toml", b'base = "basic"', 1)
