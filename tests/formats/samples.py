"""Logs of this project's own games, in the formats that it reads but does not write."""

import json
import random
from dataclasses import replace
from functools import cache

import numpy as np
from safetensors.numpy import save

from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_bytes, write_json
from hanabi_logs.rules import Game, HanabiLogsError, MoveKind, parse_variant
from tests.building import random_game

sample_game = cache(random_game)

TYPED = """\
Players: Alice, Bob, Cathy
Alice holds ? ? ? ? ?
Bob holds r1 g4 b2 y5 p1
Cathy holds g1 b1 r2 y4 p3

Alice clues Bob red
Bob plays 1 draws g4
Cathy clues Alice 1 slots 1 3
Alice plays 3 y1 draws ?
Bob discards 3 draws r5
Cathy plays 1 draws y2
"""


def read_all(log, name="log", variant=None):
    if not isinstance(log, bytes | str):
        log = json.dumps(log)
    return list(read_bytes(log.encode() if isinstance(log, str) else log, name, variant))


def read_one(log, name="log", variant=None):
    (game,) = read_all(log, name, variant)
    assert isinstance(game, Game), game
    return game


def refusal(log, name="log"):
    (error,) = read_all(log, name)
    assert isinstance(error, HanabiLogsError), error
    return str(error)


def same_game(one, other):
    """Equal in all but the file that they came from, and the fillers."""
    return one.cards == other.cards and replace(one, source="", deck=other.deck) == replace(
        other, source=""
    )


def as_dict(game, generation=3):
    return json.loads(write_json(game, generation))


def second_generation(game):
    log = as_dict(game)
    log["deck"] = [{"suit": card["suitIndex"], "rank": card["rank"]} for card in log["deck"]]
    return log


def first_generation(game, types=(0, 1, 2)):
    clue, play, discard = types
    actions = [
        {
            "type": clue,
            "target": move.target,
            "clue": {"type": int(move.kind == MoveKind.COLOR_CLUE), "value": move.value},
        }
        if move.is_clue
        else {"type": discard if move.kind else play, "target": move.target, "clue": None}
        for move in game.moves
    ]
    return {
        "actions": actions,
        "deck": second_generation(game)["deck"],
        "firstPlayer": game.rules.starting_player,
        "players": game.players,
        "variant": game.rules.variant,
    }


def move_ids(game):
    """Each move as the Hanabi Learning Environment numbers it, and the order that it drew."""
    replay, players = Replay(game), len(game.players)
    size = game.rules.hand_size(players)
    for before, event in zip(replay.states, replay.events, strict=False):
        move, later = event.move, (event.move.target - event.seat) % players - 1
        if move.kind == MoveKind.COLOR_CLUE:
            number = 2 * size + 5 * later + move.value
        elif move.kind == MoveKind.RANK_CLUE:
            number = 2 * size + 5 * (players - 1) + 5 * later + move.value - 1
        else:
            number = before.hands[event.seat].index(move.target) + size * (move.kind == 0)
        yield number, event.drawn


def id_history(game):
    history = list(game.deck[: len(game.players) * game.rules.hand_size(len(game.players))])
    for number, drawn in move_ids(game):
        history += [number] if drawn is None else [number, game.deck[drawn]]
    return history


def ah2ac2_arrays(games):
    actions = np.full((len(games), 90, 3), 30)
    for row, game in enumerate(games):
        for step, (number, _) in enumerate(move_ids(game)):
            actions[row, step, step % 3] = number
    return {
        "num_players": 3,
        "game_ids": range(1, len(games) + 1),
        "scores": [Replay(game).outcome.stack_score for game in games],
        "num_actions": [game.turns for game in games],
        "decks": [[divmod(card, 5) for card in game.deck] for game in games],
        "actions": actions,
    }


def safetensors_file(arrays):
    return save({name: np.array(values, np.int32) for name, values in arrays.items()})


def pyhanabi_log(moves, seed=7, score=0):
    rng, deck = random.Random(seed), list(parse_variant("No Variant").deck)
    for index in range(49, 0, -1):
        other = int(rng.random() * (index + 1))
        deck[index], deck[other] = deck[other], deck[index]
    undealt = [(card // 5, card % 5 + 1) for card in deck[10:]]
    lines = "".join(f"MOVE: {move}\nsome prose about it\n" for move in moves)
    return f"Old GID: 1f\nTreatment: ('outer', {seed})\n{undealt}\n{lines}Score {score}\n"
