import pickle
from dataclasses import replace

import pytest

from hanabi_logs.rules import (
    HanabiLogsError,
    IllegalMoveError,
    Move,
    Rules,
    fill_deck,
    pack_moves,
    parse_variant,
)
from tests.building import build_game, identities

GAME = build_game("r1 r2 r3 r4 r5", "b1 b2 b3 b4 b5", moves=[Move.play(0), Move.rank_clue(0, 2)])


def test_the_id_follows_players_rules_cards_moves_and_the_logs_id():
    others = [
        replace(GAME, players=("Ann", "Bob")),
        replace(GAME, rules=Rules(empty_clues=True)),
        replace(GAME, deck=GAME.deck[::-1]),
        replace(GAME, packed_moves=b""),
        replace(GAME, source_id="7"),
    ]
    assert len({game.game_id for game in [GAME, *others]}) == 6
    assert replace(GAME, source="b.json", notes=(("hi",),), seed="x").game_id == GAME.game_id
    assert replace(GAME, players=("Ann", "Ben")).play_id == GAME.play_id


def test_fillers_are_neither_shown_nor_hashed():
    hidden = replace(GAME, unknown=frozenset({10, 49}))
    deck = bytearray(GAME.deck)
    deck[10], deck[49] = deck[49], deck[10]
    assert replace(hidden, deck=bytes(deck)).game_id == hidden.game_id
    assert hidden.cards[10] is None


def test_a_short_deck_is_filled_and_marked():
    variant = parse_variant("No Variant")
    deck, unknown = fill_deck(variant, [*identities("p5"), None, *identities("r1")])
    assert sorted(deck) == sorted(variant.deck)
    assert unknown == set(range(50)) - {0, 2}


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"players": ("Alice",)}, "2 to 6 players"),
        ({"deck": bytes(50)}, "50 copies of the red 1"),
        ({"deck": GAME.deck[1:]}, "the 50 cards"),
        ({"rules": Rules(starting_player=2)}, "seat 2"),
        ({"rules": Rules(extra_cards=4)}, "hand size must be 1 to 8"),
        ({"packed_moves": bytes(3 * 5001)}, "limit of 5,000"),
    ],
)
def test_an_impossible_record_is_refused(changes, reason):
    with pytest.raises(HanabiLogsError, match=reason):
        replace(GAME, **changes)


def test_a_move_out_of_range_names_its_turn():
    with pytest.raises(IllegalMoveError, match="turn 2: there is no card -1"):
        pack_moves([Move.play(0), Move.play(-1)])


def test_an_error_keeps_its_place_between_processes():
    error = IllegalMoveError("no", turn=2).at(source="a.json", game="7")
    assert str(pickle.loads(pickle.dumps(error))) == "a.json, game 7, turn 2: no"
