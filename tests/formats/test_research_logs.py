import json
import random
import re

import numpy as np
import pyspiel
import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.rules import IllegalMoveError, MoveKind
from tests.formats.samples import (
    ah2ac2_arrays,
    as_dict,
    id_history,
    move_ids,
    pyhanabi_log,
    read_all,
    read_one,
    refusal,
    safetensors_file,
    sample_game,
)

SMALL = {"colors": 2, "ranks": 3, "hand_size": 2, "max_information_tokens": 3, "max_life_tokens": 1}


def table_of(state):
    """OpenSpiel's tokens, lives, stacks and hands, from its own picture of the table."""
    text = str(state)
    hands = text.partition("Hands:")[2].partition("Deck size")[0].split("-----")
    return (
        int(re.search(r"Info tokens: (\d+)", text)[1]),
        int(re.search(r"Life tokens: (\d+)", text)[1]),
        [int(height) for height in re.findall(r"\d", re.search("Fireworks:.*", text)[0])],
        [re.findall(r"(\w\d) \|\|", hand) for hand in hands],
    )


def our_table(state):
    name = state.variant.short_name
    return (
        state.clue_tokens,
        state.rules.lives - state.strikes,
        [len(stack) for stack in state.stacks],
        [[name(state.cards[order]).upper() for order in hand] for hand in state.hands],
    )


def open_spiel_game(seed, **parameters):
    """A game to its end, the table after each turn, and each entry as a string."""
    rng, game = random.Random(seed), pyspiel.load_game("hanabi", parameters)
    state, tables, strings = game.new_initial_state(), [], []
    while not state.is_terminal():
        actions = state.legal_actions()
        if not state.is_chance_node():
            tables.append(table_of(state))
            if rng.random() < 0.95:
                actions = [a for a in actions if not misplays(state, a, tables[-1])] or actions
        strings.append(state.action_to_string(action := rng.choice(actions)))
        state.apply_action(action)
    return game, state, [*tables, table_of(state)], strings


def misplays(state, action, table):
    *_, stacks, hands = table
    play = re.fullmatch(r"\(Play (\d)\)", state.action_to_string(action))
    card = play and hands[state.current_player()][int(play[1])]
    return play and int(card[1]) != stacks["RYGWB".index(card[0])] + 1


def as_move_dict(string):
    match string.strip("()").split():
        case ["Deal", card]:
            return {"action_type": "DEAL", "color": card[0], "rank": int(card[1]) - 1}
        case [verb, slot]:
            return {"action_type": verb.upper(), "card_index": int(slot)}
        case [_, _, offset, kind, value]:
            told = {"color": value} if kind == "color" else {"rank": int(value) - 1}
            return {"action_type": f"REVEAL_{kind.upper()}", "target_offset": int(offset), **told}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("parameters", [*({"players": n} for n in (2, 3, 4, 5)), SMALL], ids=str)
def test_every_turn_agrees_with_open_spiel(parameters, seed):
    game, state, tables, _ = open_spiel_game(seed, **parameters)
    replay = Replay(read_one(pyspiel.serialize_game_and_state(game, state)))
    *ours, last = replay.states
    assert [our_table(turn) for turn in ours] == tables[:-1]
    assert replay.outcome.score == state.returns()[0]
    assert replay.outcome.end
    # After the last move OpenSpiel deals no card, so the one that we draw is unknown.
    *figures, hands = tables[-1]
    known = [[o for o in hand if last.cards[o] is not None] for hand in last.hands]
    assert [
        last.clue_tokens,
        last.rules.lives - last.strikes,
        list(map(len, last.stacks)),
    ] == figures
    assert [[last.variant.short_name(last.cards[o]).upper() for o in h] for h in known] == hands


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_way_to_save_a_history_gives_one_game(players):
    game, state, _, strings = open_spiel_game(9, players=players)
    dicts = list(map(as_move_dict, strings))
    forms = [
        state.history(),
        state.history_str(),
        state.serialize(),
        str(np.array(state.history())),
        [float(number) for number in state.history()],
        strings,
        str(strings),
        "\n".join(strings),
        "\n".join(string.strip("()") for string in strings),
        dicts,
        str(dicts),
        json.dumps(dicts, indent=1),
        "\n".join(map(json.dumps, dicts)),
        {"game": str(game), "history": state.history()},
        {"config": {"players": players}, "moves": dicts},
        {"num_players": players, "actions": strings},
    ]
    expected = read_one(pyspiel.serialize_game_and_state(game, state))
    assert [read_one(form).game_id for form in forms] == [expected.game_id] * len(forms)
    assert expected.variant.clue_colors[3:] == ("White", "Blue")


def test_several_histories_in_a_file():
    played = [open_spiel_game(seed, players=seed + 2)[:2] for seed in range(3)]
    files = [
        [state.history() for _, state in played],
        "\n".join(str(state.history()) for _, state in played),
        "\n".join(state.history_str() for _, state in played),
        "\n".join(state.serialize() for _, state in played),
        "".join(pyspiel.serialize_game_and_state(*pair) for pair in played),
    ]
    for file in files:
        assert [len(game.players) for game in read_all(file)] == [2, 3, 4]


def test_undrawn_cards_are_unknown():
    game = read_one(id_history(sample_game(1))[:25])
    assert game.unknown == frozenset(range(50 - Replay(game).final.deck_size, 50))


def test_moves_without_deals_need_a_deck():
    game = sample_game(1)
    moves = [number for number, _ in move_ids(game)]
    assert read_one({"players": 3, "deck": list(game.deck), "moves": moves}).game_id == game.game_id
    assert 'needs a "deck"' in refusal([{"action_type": "PLAY", "card_index": 0}])


@pytest.mark.parametrize(
    ("history", "message"),
    [
        ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 10, 15, 10, 16], "could be one of 2 or 3 players"),
        ({"players": 2, "history": [*range(10), 20]}, "entry 11 of the history: a move's id is"),
        ({"players": 2, "history": [*range(10), 0]}, "discards while the team has all 8"),
        ({"players": 2, "history": [4, 4]}, "one red 5 too many"),
        ({"players": 9, "history": [1]}, "players must be 2 to 6"),
        ({"game": "chess()", "history": [1]}, "not of hanabi"),
        (["(Deal R1)", "(Dance 2)"], "found '(Dance 2)'"),
        ([1] * 6000, "limit of 5,000 moves"),
    ],
)
def test_a_bad_history_is_explained(history, message):
    assert message in refusal(history)


def test_ah2ac2_arrays_give_the_games_and_refuse_a_bad_row():
    games = [sample_game(seed) for seed in range(3)]
    arrays = ah2ac2_arrays(games)
    arrays["actions"][1, 4, 0] = 3
    arrays["scores"][2] += 1
    first, error, third = read_all(safetensors_file(arrays))
    assert first.game_id == read_one(as_dict(games[0]) | {"id": 1}).game_id
    assert "game 2 at position 2, turn 5" in str(error)
    assert "the log gives a score of" in third.warnings[0]


def test_other_safetensors_are_refused():
    arrays = ah2ac2_arrays([sample_game(1)])
    assert "AH2AC2's layout" in refusal(safetensors_file(arrays | {"scores": [1, 2]}))
    assert "damaged" in refusal(safetensors_file(arrays)[:-9])


def test_pyhanabi_allows_a_first_discard_and_the_site_does_not():
    game = read_one(pyhanabi_log(["0 3 4 1 None None"]), "log/game00ff.log")
    assert (game.source_id, game.players) == ("00ff", ("outer", "You"))
    assert game.moves == ((MoveKind.DISCARD, 4, 0),)
    assert Replay(game).final.clue_tokens == 8
    with pytest.raises(IllegalMoveError, match="all 8 clue tokens"):
        Replay(read_one(as_dict(game) | {"options": {}}))


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (pyhanabi_log([]).replace("'outer', 7", "'outer', 8"), "not those of seed 8"),
        (pyhanabi_log(["1 3 0 None None None"]), "turn 1: expected a move by outer"),
        (pyhanabi_log(["0 2 7 None None None"]), "the slots are 0 to 4"),
        (pyhanabi_log(["0 2"]), "expected a move's seat, action"),
    ],
    ids=["seed", "mover", "slot", "fields"],
)
def test_a_bad_pyhanabi_log_is_explained(log, message):
    assert message in refusal(log)
