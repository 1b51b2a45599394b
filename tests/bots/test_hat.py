from statistics import mean

import pytest

from hanabi_logs.bots import Team, simulate
from hanabi_logs.bots.hat import channel
from hanabi_logs.bots.hat.common import CommonKnowledge
from hanabi_logs.engine import Replay, State
from hanabi_logs.rules import UnsupportedVariantError
from tests.building import build_game, random_game


def mean_score(games):
    return mean(Replay(game).outcome.score for game in games)


@pytest.mark.parametrize(
    ("players", "games", "least"),
    [(2, 15, 20), (3, 15, 24), (4, 15, 24.4), (5, 60, 24.7), (6, 15, 24.3)],
)
def test_self_play_is_strong_at_every_table_size(players, games, least):
    assert mean_score(simulate("hat", players=players, games=games, seed=3)) >= least


@pytest.mark.parametrize("players", [2, 3, 5])
def test_every_seat_keeps_the_same_knowledge_and_it_is_true(players):
    (game,) = simulate("hat", players=players, games=1, seed=8)
    states = Replay(game).states
    copies = [CommonKnowledge(states[0].seen_by(seat)) for seat in range(players)]
    for state in states:
        for seat, copy in enumerate(copies):
            copy.catch_up(state.seen_by(seat))
        assert all(copy.sets == copies[0].sets for copy in copies)
        assert all(members >> game.deck[order] & 1 for order, members in copies[0].sets.items())


def test_one_clue_tells_every_other_seat_of_a_play():
    deal = build_game("r5 y5 g5 b5", "r3 r1 y3 g3", "y1 b3 p3 r4", "y4 g4 b4 g1", "p4 r2 b1 y2")
    dealt, clued, *_ = Replay(Team.of(["hat"], 5).play(deal, "")).states
    common = CommonKnowledge(dealt.seen_by(1))
    common.catch_up(clued.seen_by(1))
    assert [common.knows_a_play(seat) for seat in range(5)] == [False, True, True, True, True]


def test_every_number_has_a_clue_even_for_a_hand_of_one_color():
    view = State.deal(build_game("y1 y2 y3 y4 y5", "r1 r2 r3 r4 r5", "g1 b1 p1 g1 b1")).seen_by(0)
    assert channel.capacity(view) == 6
    assert all(channel.clues_for(view, number) for number in range(6))


@pytest.mark.parametrize(
    ("variant", "least"), [("6 Suits", 29), ("Rainbow (5 Suits)", 23), ("Reversed (5 Suits)", 24)]
)
def test_it_plays_variants_whose_clues_can_carry_numbers(variant, least):
    assert mean_score(simulate("hat", players=4, games=5, variant=variant)) >= least


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("Duck (5 Suits)", "heard by all"),
        ("Up or Down (5 Suits)", "one fixed order"),
        ("White (5 Suits)", "touched by some colour"),
    ],
)
def test_it_refuses_other_variants(variant, reason):
    with pytest.raises(UnsupportedVariantError, match=f"hat cannot play .*{reason}"):
        simulate("hat", games=1, variant=variant)


@pytest.mark.parametrize(
    "rules",
    [
        {"all_or_nothing": True},
        {"card_cycle": True, "starting_player": 2},
        {"extra_cards": -3, "deck_plays": True},
        {"clue_tokens": 1, "lives": 1},
        {"variant": "Clue Starved (5 Suits)"},
    ],
)
def test_it_finishes_games_under_house_rules(rules):
    for game in simulate("hat", games=2, like=random_game(1, 4, **rules)):
        assert Replay(game).final.is_over
