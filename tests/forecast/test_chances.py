"""The forecast on every turn, the deal's difficulty, and the price of a what-if."""

from dataclasses import replace

import numpy as np
import pytest

from hanabi_logs.conventions.model.correction import PLAIN, Correction
from hanabi_logs.engine import Replay, State
from hanabi_logs.forecast import difficulty
from hanabi_logs.forecast.worlds import draw_worlds, weights_of
from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.pricing import price_of_move
from hanabi_logs.rules import set_of
from hanabi_logs.views.board.what_if import what_if
from hanabi_logs.views.review_text import review_text
from tests.building import build_game, identities, random_game, with_moves
from tests.conventions.scenes import Scene
from tests.forecast.endings import ALICES_CHOICE, PROFILE, hasty_ending, last_card_scene, reviewed

HANDS = ("y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")


def foreseen(game, **settings):
    review = review_game(Replay(game), Settings(conventions=PROFILE, **settings))
    return [(t.expected_score, t.p_perfect, t.advice, t.advice_gain) for t in review.turns]


def test_the_chance_falls_on_the_move_that_loses_the_game_and_ends_on_the_score():
    turns = reviewed(hasty_ending()).turns
    assert turns[ALICES_CHOICE - 1].p_perfect > 0.9
    assert turns[ALICES_CHOICE].p_perfect < 0.1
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


def test_effort_plays_more_games_to_much_the_same_forecast():
    game = Scene(PROFILE, *HANDS).replay.game
    [(plain, *_)], [(finer, *_)] = foreseen(game), foreseen(game, effort=4)
    assert 0 < abs(plain - finer) < 0.6


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, {"variant": "Rainbow (6 Suits)"}),
        (3, {"variant": "Black Powder (6 Suits)"}),
        (4, {"variant": "Clue Starved (5 Suits)", "lives": 1}),
        (5, {"variant": "Reversed (5 Suits)", "keep_score_on_loss": True}),
        (3, {"all_or_nothing": True}),
        (6, {"extra_cards": -2, "clue_tokens": 1, "deck_plays": True}),
    ],
)
def test_every_turn_has_a_forecast_that_the_rules_allow(players, rules):
    game = random_game(1, players, care=0.97, **rules)
    for state, (expected, chance, *_) in zip(Replay(game).states, foreseen(game), strict=True):
        assert min(0, game.variant.score_offset) <= expected <= state.max_score
        assert 0 <= chance <= (state.max_score == game.variant.perfect_score)


def test_a_deck_with_its_ones_at_the_bottom_is_a_hard_deal():
    game = build_game(*HANDS, bottom="b1 b1 b1")
    this_deal, any_deal = difficulty(State.deal(game))
    assert this_deal.p_perfect == 0 < any_deal.p_perfect
    text = review_text(review_game(Replay(game), Settings(conventions=PROFILE)))
    assert "A hard deal" in text


def test_the_model_team_plays_a_suit_that_no_clue_touches():
    game = random_game(0, variant="Null (5 Suits)")
    assert difficulty(State.deal(game)).any_deal.expected_score > 21


def test_the_forecast_leads_the_terminals_graphs():
    text = review_text(reviewed(hasty_ending()))
    titles = ("Chance of 15 by turn", "Expected score by turn", "Best reachable score by turn")
    assert sorted(titles, key=text.index) == list(titles)


def test_a_what_if_is_priced_beside_the_move_made():
    review, stall = reviewed(hasty_ending()), last_card_scene().move("Bob red")
    line = what_if(review, [*review.replay.game.moves[: ALICES_CHOICE - 1], stall])
    assert "would then expect 15.0" in line.text
    assert "against 14.0" in line.text


def test_a_lying_clue_is_priced_below_a_true_one():
    scene = Scene(PROFILE, "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "g5 r2 b4 y4 p4")
    review = reviewed(scene)
    true, lie = (price_of_move(review, scene.state, scene.move(w)) for w in ("Bob 1", "Bob green"))
    assert lie.p_perfect < true.p_perfect


def test_a_price_follows_a_correction_of_the_games_own_move_and_of_no_other():
    scene = Scene(PROFILE, "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "g5 r2 b4 y4 p4")
    deal, lie, other = scene.state, scene.move("Bob green"), scene.move("Bob blue")
    scene = scene.then("Bob green")
    ours, theirs = reviewed(scene), reviewed(scene, corrections=(Correction(1, PLAIN),))
    for before, move in ((deal, lie), (scene.state, scene.move("Cathy 5"))):
        as_read, as_corrected = (price_of_move(review, before, move) for review in (ours, theirs))
        assert as_read.p_perfect < as_corrected.p_perfect
    assert price_of_move(ours, deal, other) == price_of_move(theirs, deal, other)


def test_hidden_cards_are_drawn_by_their_weights_from_the_unseen_ones():
    state = State.deal(build_game(*HANDS))
    red_five, blue_one = identities("r5 b1")
    held = {0: weights_of(set_of([red_five, blue_one]), outside=1e-6)}
    decks = draw_worlds(state, state.deck, held, 4000, np.random.default_rng(0)).decks
    assert (np.sort(decks) == np.sort(state.deck)).all()
    assert (decks[:, 1:15] == state.deck[1:15]).all()
    assert np.mean(decks[:, 0] == red_five) == pytest.approx(1 / 4, abs=0.06)
