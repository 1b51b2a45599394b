"""How the reader and the evaluator follow habits."""

from dataclasses import replace

import pytest

from hanabi_logs.bots import player_for, simulate
from hanabi_logs.conventions import load_profile
from hanabi_logs.conventions.learning import evidence
from hanabi_logs.conventions.learning.moments import steps_of
from hanabi_logs.conventions.learning.signs import FamilySign, signs_of
from hanabi_logs.conventions.model.habits import Discards, Habits
from hanabi_logs.engine import Replay
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import HanabiLogsError
from tests.conventions.scenes import BOB, Scene
from tests.habits.teams import games_of


def scene(alice=None, bob=None):
    scene = Scene("table", "y4 b4 g4 p4 y3", "r1 g5 y2 p3 p2")
    scene.profile = replace(scene.profile, habits=(Habits(**alice or {}), Habits(**bob or {})))
    return scene


@pytest.mark.parametrize(("plays_on_clue", "due"), [(True, [1]), (False, [])])
def test_a_one_card_clue_means_what_its_receiver_usually_takes_it_for(plays_on_clue, due):
    told = scene(bob={"plays_on_clue": plays_on_clue}).then("Bob red")
    assert (told.plays(BOB), told.meant()) == (due, "one_card_clue")


def test_its_giver_may_have_meant_less():
    told = scene(alice={"means_play": False}).then("Bob red")
    assert (told.plays(BOB), told.meant()) == ([1], "plain_clue")


def test_a_clue_on_two_cards_asks_for_nothing():
    assert scene().then("Bob purple").plays(BOB) == []


def test_a_warning_that_would_be_taken_for_a_play_is_known_to_be_false():
    assert scene().appraise("Bob 5").is_true
    assert scene().appraise("Bob green").misplays
    assert scene(bob={"plays_on_clue": False}).appraise("Bob green").is_true


def test_one_who_discards_instead_did_not_take_it_for_a_play():
    assert scene().then("Bob red", "discard 5").belief(BOB, 2) == "r1 r2 r3 r4 r5"


@pytest.mark.parametrize(("discards", "slot"), [(Discards.OLDEST, 5), (Discards.NEWEST, 1)])
def test_the_next_discard_is_the_usual_one(discards, slot):
    assert scene(bob={"discards": discards}).chop(BOB) == slot


def test_a_file_cannot_add_conventions_to_habits(tmp_path):
    (path := tmp_path / "ours.toml").write_text('base = "table"\nadd = ["finesse"]')
    with pytest.raises(HanabiLogsError, match="has no conventions to change"):
        load_profile(path)


def test_auto_takes_a_family_only_on_evidence():
    def read_as(game):
        return review_game(Replay(game), Settings()).judgement.conventions

    (strong,) = simulate("hgroup-5", games=1, players=3, seed=1)
    assert read_as(strong) == "hgroup"
    lax = replace(strong, rules=replace(strong.rules, empty_clues=True))
    assert read_as(lax) == "hgroup"
    assert read_as(replace(lax, suit_names=("Red", "Yellow", "Green", "Blue", "White"))) == "bga"
    assert read_as(replace(strong, packed_moves=b"")) == "table"
    (simple,) = simulate("basics", games=1, players=3, seed=1)
    assert read_as(simple) == "basics"
    tidy = Habits(Discards.OLDEST, keeps_marked=True, guesses=False)
    assert read_as(games_of([tidy, tidy], games=1)[0]) == "table"


def test_beginners_are_not_told_to_expect_what_experts_would():
    replay = Replay(games_of(games=1)[0])
    ours, experts = (review_game(replay, Settings(conventions=c)) for c in ("auto", "hgroup-5"))
    assert ours.turns[0].expected_score < 20 < experts.turns[0].expected_score
    assert any("these habits are a guess" in note for note in ours.notes)


@pytest.mark.parametrize("name", ["table", "bga"])
def test_there_is_a_bot_for_any_profile(name):
    (game,) = simulate(lambda: player_for(load_profile(name)), games=1, players=3, seed=2)
    assert Replay(game).final.stack_score > 10


def signs_in(scene):
    return set(signs_of(steps_of(scene.replay)))


@pytest.mark.parametrize(
    ("hand", "move", "sign"),
    [
        ("r1 g3 y3 p3 r4", "play 1", {FamilySign.LEFTMOST_PLAYED}),
        ("r4 g3 y3 p3 r1", "play 5", {FamilySign.CHOP_PLAYED}),
        ("r4 g3 y3 p3 r1", "play 1", set()),
        ("r1 g3 y3 r4 p3", "play 1", set()),
    ],
)
def test_the_card_that_a_receiver_plays_shows_the_teams_focus(hand, move, sign):
    played = Scene("table", "y4 b4 g4 p4 y3", hand).then("Bob red", move)
    assert signs_in(played) & {FamilySign.LEFTMOST_PLAYED, FamilySign.CHOP_PLAYED} == sign


@pytest.mark.parametrize(("bot", "seed", "is_more"), [("hgroup-1", 9, True), ("basics", 7, False)])
def test_where_signs_are_unclear_it_counts_that_hgroup_explains_more(
    bot, seed, is_more, monkeypatch
):
    (game,) = simulate(bot, games=1, players=2, seed=seed)
    with_reading = evidence.evidence_in(Replay(game)).for_hgroup
    monkeypatch.setattr(evidence, "_CLEAR_ODDS", 0)
    assert (with_reading > evidence.evidence_in(Replay(game)).for_hgroup) == is_more
