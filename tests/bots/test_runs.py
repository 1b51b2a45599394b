from dataclasses import replace

import pytest

from hanabi_logs.bots import BotError, Run, pairings, simulate
from hanabi_logs.engine import Replay
from hanabi_logs.rules import Move, seeded_deck
from tests.building import random_game, with_moves


def test_a_seed_deals_the_same_decks_to_any_bots():
    hats, randoms = (simulate(bot, games=2, seed=4) for bot in ("hat", "random"))
    assert [game.deck for game in hats] == [game.deck for game in randoms]
    assert all(game.deck == seeded_deck(game.variant, game.seed) for game in hats)


def test_games_of_different_runs_have_different_ids():
    model = random_game(0)
    runs = [{"seed": 1}, {"seed": 2}, {"seed": 1, "slips": 1e-9}, {"seed": 1, "like": model}]
    assert len({game.game_id for run in runs for game in simulate("hat", games=2, **run)}) == 8


def test_seats_are_named_after_their_bots():
    (game,) = simulate(" Hat, random", games=1, slips=0.05)
    assert game.players == ("hat (slips 0.05) #1", "random (slips 0.05) #2")


def test_like_keeps_the_deal_and_the_rules():
    model = random_game(3, 4, variant="6 Suits", starting_player=2)
    (game,) = simulate("hat", games=1, like=model)
    assert (game.deal_id, game.rules) == (model.deal_id, model.rules)
    assert Replay(game).outcome.score > Replay(model).outcome.score


def test_like_shuffles_the_undrawn_cards_that_nobody_saw():
    model = replace(with_moves(random_game(3), []), unknown=frozenset(range(15, 50)))
    first, second = simulate("random", games=2, like=model)
    assert first.deck[:15] == second.deck[:15] == model.deck[:15]
    assert first.deck != second.deck


def test_the_guest_of_a_pairing_takes_each_seat_in_turn():
    runs = pairings("random,hat", players=3, seed=0)
    assert len(runs) == 4
    tables = [runs[1].deal(number).players for number in (1, 2, 3)]
    assert [table.index(f"random #{n}") for n, table in enumerate(tables, 1)] == [0, 1, 2]
    assert len(pairings("random,hat", players=2, seed=0)) == 3


@pytest.mark.parametrize(
    ("bots", "settings", "message"),
    [
        ("hta", {}, "no bot called 'hta'; choose from random"),
        ("hat,random", {"players": 3}, "2 bots are named for 3 seats"),
        ("hat", {"slips": float("nan")}, "from 0 to 1"),
        ("hat", {"players": 2, "like": random_game(0)}, "has 3 players, not 2"),
        ("hat", {"variant": "6 Suits", "like": random_game(0)}, "is No Variant, not 6 Suits"),
        ("my_bot.py:Mine", {}, "write my_bot:Mine"),
        ("no_such_module:Mine", {}, "No module named 'no_such_module'"),
        ("json:Mine", {}, "json has no class 'Mine'"),
        ("json:JSONDecoder", {}, "needs a method move"),
    ],
)
def test_wrong_settings_are_explained(bots, settings, message):
    with pytest.raises(BotError, match=message):
        Run.of(bots, **settings)


@pytest.mark.parametrize("slips", [0, 1])
@pytest.mark.parametrize(
    ("choose", "message"),
    [
        (lambda: Move.discard(0), "illegal move: .* all 8 clue tokens"),
        (lambda: Move.play(-1), "illegal move: there is no card -1"),
        (lambda: None, "returned None, not a Move"),
        (lambda: Move.play("first"), "returned .*, not a Move"),
        (lambda: 1 / 0, r"failed: ZeroDivisionError: .*\(test_runs.py, line \d+\)"),
    ],
)
def test_a_faulty_bot_is_named_with_the_game_and_the_turn(choose, message, slips):
    class Faulty:
        def move(self, view, rng):
            return choose()

    with pytest.raises(BotError, match=f"game bots-0-1, turn 1: Faulty.*{message}"):
        simulate(Faulty, games=1, slips=slips)
