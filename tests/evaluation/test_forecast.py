"""The forecast on every turn, and the luck of each draw."""

from dataclasses import replace

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats.replays import read_replays
from hanabi_logs.review import Settings, review_game
from hanabi_logs.views.review_text import review_text
from tests.building import random_game, with_moves
from tests.conventions.scenes import Scene
from tests.evaluation.endings import ALICES_CHOICE, PROFILE, hasty_ending, reviewed, twelve_played
from tests.reference_data import reference_path

HANDS = ("y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")


def foreseen(game, **settings):
    review = review_game(Replay(game), Settings(conventions=PROFILE, **settings))
    return [(t.expected_score, t.p_perfect, t.luck) for t in review.turns]


def test_the_chance_falls_on_the_move_that_loses_the_game_and_ends_on_the_score():
    turns = reviewed(hasty_ending()).turns
    assert turns[ALICES_CHOICE - 1].p_perfect > 0.7
    assert turns[ALICES_CHOICE].p_perfect == 0
    assert (turns[-1].expected_score, turns[-1].p_perfect) == (14, 0)


def test_a_lost_five_is_a_whole_point_at_once():
    scene = Scene(PROFILE, "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b5", "y4 r2 b4 g4 p4")
    *_, before, after = reviewed(scene.then("Cathy red", "discard 5")).turns
    assert before.p_perfect > 0
    assert after.p_perfect == 0
    assert after.expected_score < min(24, before.expected_score - 0.5)


def test_a_cut_or_another_order_of_the_undrawn_cards_changes_no_earlier_row():
    game = hasty_ending().replay.game
    whole = foreseen(game)
    assert foreseen(with_moves(game, game.moves[:ALICES_CHOICE])) == whole[: ALICES_CHOICE + 1]
    opening = with_moves(game, game.moves[:3])
    reordered = replace(opening, deck=game.deck[:18] + game.deck[:17:-1])
    assert foreseen(reordered) == whole[:4]


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"variant": "Rainbow (6 Suits)"}),
        (3, {"variant": "Black Powder (6 Suits)"}),
        (4, {"variant": "Clue Starved (5 Suits)", "lives": 1}),
        (5, {"variant": "Reversed (5 Suits)", "keep_score_on_loss": True}),
        (6, {"extra_cards": -2, "clue_tokens": 1, "deck_plays": True}),
    ],
)
def test_every_turn_has_a_forecast_that_the_rules_allow(players, rules):
    game = random_game(1, players, care=0.97, **rules)
    for state, (expected, chance, *_) in zip(Replay(game).states, foreseen(game), strict=True):
        assert min(0, game.variant.score_offset) <= expected <= state.max_score
        assert 0 <= chance <= (state.max_score == game.variant.perfect_score)


def test_all_or_nothing_has_no_forecast():
    assert foreseen(random_game(1, care=0.97, all_or_nothing=True))[0] == (None, None, None)


def test_the_chance_is_0_once_no_order_of_the_deck_allows_a_perfect_score():
    """Alice draws the last card, so Bob has one turn for his two. The discards alone allow 15."""
    scene = twelve_played().then("Bob 5", "Cathy 2", "discard 3", "discard 1", "Alice 5", "Bob red")
    review = reviewed(scene.then("discard 1"))
    assert (scene.state.max_score, scene.state.pace) == (15, 0)
    assert review.turns[-1].p_perfect == 0
    assert review.turns[-1].expected_score <= 14


def test_a_real_game_that_no_deck_could_save_has_no_chance():
    replay = list(read_replays(reference_path("real/hanab-live.jsonl"), None))[78]
    assert [turn.p_perfect for turn in review_game(replay, Settings()).turns[46:51]] == [0] * 5


def test_a_draw_is_lucky_against_the_others_that_it_could_have_been():
    def luck(card):
        return (
            reviewed(Scene(PROFILE, *HANDS, draws=card).then("Cathy red", "play 1")).turns[2].luck
        )

    assert luck("g1") > 0 > luck("r1")
    assert reviewed(Scene(PROFILE, *HANDS).then("Cathy red")).turns[1].luck == 0


def test_the_summary_has_the_deal_the_draws_and_the_play():
    text = " ".join(review_text(reviewed(hasty_ending())).split())
    assert all(part in text for part in ("hands dealt were worth", "The draws", "play gave up"))


def test_the_forecast_leads_the_terminals_graphs():
    text = review_text(reviewed(hasty_ending()))
    titles = ("Chance of 15 by turn", "Expected score by turn", "Best reachable score by turn")
    assert sorted(titles, key=text.index) == list(titles)
