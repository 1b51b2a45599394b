import json
import random
from dataclasses import fields, replace
from datetime import UTC, datetime

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.formats import parse_notation, replay_link, write_json, write_notation
from hanabi_logs.rules import (
    Clock,
    End,
    IllegalMoveError,
    Move,
    Rules,
    Stop,
    parse_variant,
    seeded_deck,
)
from tests.building import build_game, with_moves
from tests.formats.samples import (
    TYPED,
    as_dict,
    first_generation,
    read_one,
    refusal,
    same_game,
    sample_game,
    second_generation,
)

HANDS = ("r1 r2 r3 r4 r5", "g1 g2 g3 g4 g5")
WRITERS = [write_json, lambda game: write_json(game, 4), write_notation]
HOUSE_RULES = {
    "variant": "Rainbow & Black Powder (7 Suits)",
    "starting_player": 2,
    "extra_cards": -2,
    "clue_tokens": 5,
    "lives": 4,
}


def test_every_generation_gives_the_same_id():
    game = sample_game(1)
    early_fourth = as_dict(game, 4)
    for action in early_fourth["actions"]:
        if clue := action.get("clue"):
            action["target"], clue["value"] = action.pop("receiverIndex"), clue.pop(clue["type"])
    logs = [
        first_generation(game, ("clue", "play", "discard")),
        first_generation(game),
        second_generation(game),
        as_dict(game) | {"id": 0, "first_player": 1},
        early_fourth,
        as_dict(game, 4),
        json.loads(write_json(game), parse_int=str),
        {"game": as_dict(game), "best": [25]},
    ]
    assert [read_one(log).game_id for log in logs] == [game.game_id] * len(logs)


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("option", [option.name for option in fields(Rules)])
def test_each_house_rule_survives_writing(write, option):
    game = sample_game(2, **{option: HOUSE_RULES.get(option, True)})
    assert same_game(read_one(write(game)), game)


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("stop", [Stop(End.TERMINATED, 1), Stop(End.IDLE), Stop(End.VOTE)])
def test_names_notes_dates_and_stops_survive_writing(write, stop):
    game = replace(
        build_game(*HANDS, moves=[Move.play(0)]),
        players=('Zoë "Z" #1', "a, b\nplays"),
        stop=stop,
        source_id="007f",
        seed="p2v0s my seed",
        played_at=datetime(2026, 3, 6, 19, 30, tzinfo=UTC),
        notes=(("", 'r1 # "surely"\n&amp; <b>'), ()),
        suit_names=("Red", "Yellow", "Green", "Blue", "White"),
    )
    assert same_game(read_one(write(game)), game)


@pytest.mark.parametrize("write", WRITERS)
def test_unknown_cards_stay_unknown_and_keep_their_clues(write):
    game = parse_notation(TYPED)
    again = read_one(write(game))
    assert same_game(again, game)
    assert Replay(again).events == Replay(game).events


def test_no_filler_is_written():
    game = parse_notation(TYPED)
    deck = as_dict(game)["deck"]
    assert len(deck) == 19
    assert {order for order, card in enumerate(deck) if card["rank"] < 0} == {0, 1, 3, 4, 16}


CLUE_SPELLINGS = [
    lambda kind, seat, value: {"type": 2 + (kind == "rank"), "target": seat, "value": value},
    lambda kind, seat, value: {
        "type": f"{kind}Clue",
        "target": seat,
        "rank" if kind == "rank" else "colorIndex": value,
    },
    lambda kind, seat, value: {
        "type": "clue",
        "target": seat,
        "clue": {"type": kind, "value": value},
    },
    lambda kind, seat, value: {
        "type": "clue",
        "receiverIndex": seat,
        "clue": {"type": kind, "value": value},
    },
    lambda kind, seat, value: {
        "type": "clue",
        "receiverIndex": seat,
        "clue": {"type": kind, kind: value},
    },
]
CLOCK_SPELLINGS = [
    {"timed": True, "timeBase": 120, "timePerTurn": 20},
    {"timed": True, "timeBaseSeconds": 120, "timePerTurnSeconds": 20},
    {"timeControl": {"baseSeconds": 120, "perTurnSeconds": 20}},
]


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_spellings_gives_the_same_game(seed):
    pick, whole = random.Random(seed).choice, sample_game(1, variant="Rainbow (6 Suits)")
    game = replace(with_moves(whole, whole.moves[:30]), source_id="7", clock=Clock(120, 20))
    game = replace(game, stop=Stop(End.TERMINATED, 1))
    clues, worded = [pick(CLUE_SPELLINGS), pick(CLUE_SPELLINGS)], pick([True, False])
    actions = [
        pick(clues)(move.kind.name.lower().removesuffix("_clue"), move.target, move.value)
        if move.is_clue
        else {"type": move.kind.name.lower(), "order": move.target}
        if worded
        else {"type": move.kind.value, "target": move.target}
        for move in game.moves
    ]
    stop = {"type": "gameOver", "endCondition": pick([4, "terminatedByPlayer"]), "playerIndex": 1}
    name, deck = game.rules.variant, as_dict(game)["deck"]
    log = {
        pick(["id", "gameID", "gameId"]): 7,
        pick(["players", "playerNames"]): game.players,
        "deck": pick([deck, [{key: n for key, n in card.items() if n} for card in deck]]),
        "actions": [*actions, pick([stop, {"type": 4, "target": 1, "value": 4}])],
        "options": pick([{"variant": name}, {"variantName": name}, {"variantId": 3}])
        | pick(CLOCK_SPELLINGS),
    }
    assert same_game(read_one(log), game)


@pytest.mark.parametrize("write", WRITERS)
def test_the_clock_survives_writing_and_changes_no_id(write):
    timed = replace(sample_game(1), clock=Clock(120, 20))
    assert same_game(read_one(write(timed)), timed)
    assert timed.game_id == sample_game(1).game_id


def test_an_export_with_no_moves_has_no_actions():
    log = as_dict(game := build_game(*HANDS), 4)
    del log["actions"]
    assert same_game(read_one(log), game)


@pytest.mark.parametrize(("seed", "extra_cards"), [("p4v0e3", 1), ("p4v0l3", -1)])
def test_a_seed_alone_gives_the_hand_size(seed, extra_cards):
    game = read_one({"seed": seed, "actions": []})
    assert (len(game.players), game.rules.extra_cards) == (4, extra_cards)


@pytest.mark.parametrize(
    ("origin", "link"),
    [
        ("https://hanab.live/export/7", "https://hanab.live/replay/7"),
        ("http://127.0.0.1:81/export/7", "http://127.0.0.1:81/replay/7"),
        (None, "https://hanab.live/replay-json/"),
        ("https://hanab.live/export/8", "https://hanab.live/replay-json/"),
        ("javascript://x/export/7", "https://hanab.live/replay-json/"),
    ],
)
def test_only_a_downloaded_game_links_to_its_id(origin, link):
    game = read_one(as_dict(sample_game(1)) | {"id": 7, "downloadedFrom": origin})
    assert replay_link(read_one(write_json(game))).startswith(link)


def test_a_download_that_was_stored_without_its_server_links_to_its_id():
    game = replace(sample_game(1), source="hanab.live", source_id="7")
    assert replay_link(game) == "https://hanab.live/replay/7"


def test_first_generation_type_one_is_a_play():
    log = first_generation(build_game(*HANDS))
    del log["firstPlayer"]
    log["actions"] = [{"type": 1, "target": 0, "clue": None}]
    assert Replay(read_one(log)).outcome.stack_score == 1


def test_first_generation_has_old_names():
    game = read_one(first_generation(sample_game(3, variant="6 Suits")) | {"variant": "Six Suits"})
    assert game.rules.variant == "6 Suits"
    assert [suit.name for suit in game.variant.suits[:4]] == ["Blue", "Green", "Yellow", "Red"]


def test_first_generation_timeout():
    log = first_generation(build_game(*HANDS, moves=[Move.rank_clue(1, 1)]))
    log["actions"].append({"type": 4, "target": 0})
    assert read_one(log).stop == Stop(End.TIMEOUT)


def test_the_deck_wins_over_the_seed():
    log = as_dict(build_game(*HANDS, moves=[Move.play(0)])) | {"seed": "any text"}
    assert Replay(read_one(log)).outcome.stack_score == 1


@pytest.mark.parametrize("missing", [{}, {"deck": [], "playerNames": []}])
def test_a_seed_alone_gives_players_variant_and_deck(missing):
    game = read_one({"seed": "p4v1s451", "actions": [{"type": "play", "order": 0}], **missing})
    assert game.players == ("Alice", "Bob", "Cathy", "Donald")
    assert game.deck == seeded_deck(parse_variant("6 Suits"), "p4v1s451")


def test_a_deck_cut_short_leaves_the_rest_unknown():
    log = as_dict(build_game(*HANDS, moves=[Move.play(0)]))
    log["deck"] = log["deck"][:11]
    assert read_one(log).unknown == frozenset(range(11, 50))


def test_a_filler_is_never_played():
    log = as_dict(build_game(*HANDS, moves=[Move.play(0), Move.play(5), Move.play(10)]))
    log["deck"] = log["deck"][:10]
    assert "turn 3: Alice's slot 1 goes face up" in refusal(log)


def test_a_lost_starting_seat_is_suggested():
    log = as_dict(build_game(*HANDS, moves=[Move.rank_clue(0, 1)]))
    with pytest.raises(IllegalMoveError, match=r"turn 1: .* if Bob moved first"):
        Replay(read_one(log))


def test_notes_are_unescaped_and_cut_to_the_deck():
    notes = [["could&#39;ve", None, *[""] * 48, "on a stack"], None]
    game = read_one(as_dict(build_game(*HANDS)) | {"notes": notes})
    assert game.notes == (("could've", *[""] * 49), ())


def test_characters_warn_if_the_moves_replay_and_explain_if_not():
    characters = {"characters": [{"name": "Contrarian", "metadata": -1}]}
    game = read_one(as_dict(sample_game(1)) | characters)
    assert "detrimental characters" in game.warnings[0]
    assert read_one(write_json(game)).warnings == game.warnings
    out_of_turn = as_dict(build_game(*HANDS, moves=[Move.play(0), Move.play(1)]))
    assert "detrimental characters" in refusal(out_of_turn | characters)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actions": [{"type": "wave"}]}, "turn 1: unknown action type 'wave'"),
        ({"actions": [{"type": 9, "target": 0}]}, "turn 1: unknown action type '9'"),
        ({"actions": [{"type": 3, "target": 1}]}, "names no colour or rank"),
        ({"actions": [{"type": 0}]}, "names no card"),
        ({"actions": [{"type": 0, "target": 999}]}, "there is no card 999"),
        ({"actions": [{"type": 4}, {"type": 0, "target": 0}]}, "more moves follow"),
        ({"actions": [{"type": 3, "target": 1, "value": 1}] * 5001}, "limit of 5,000"),
        ({"actions": None}, 'no "actions"'),
        ({"deck": [{"suitIndex": 5, "rank": 1}]}, "card 0 of the deck has suit 5"),
        ({"deck": [{"suitIndex": 0, "rank": 5}] * 2}, "2 copies of the red 5"),
        ({"deck": "r1"}, "$.deck"),
        ({"characters": [{"type": "plain", "characterId": 1}], "deck": [{}]}, 'and a "rank"'),
        ({"players": ["Alice"]}, "2 to 6 players"),
        ({"options": {"variant": "Tartan (5 Suits)"}}, "unknown variant"),
        ({"options": {"variantId": 2000}}, "--variant"),
    ],
)
def test_a_bad_log_is_refused_by_file_game_and_reason(change, message):
    said = refusal(as_dict(build_game(*HANDS)) | {"id": 12} | change, "friday.json")
    assert said.startswith("friday.json, game 12")
    assert message in said


def test_half_a_character_in_a_name_or_note_does_not_cost_the_game():
    names = ("cut \ud83d", "\udc00 whole \N{FIREWORKS}", r"typed \ud83d")
    game = read_one(as_dict(sample_game(1)) | {"players": names, "notes": [["r1 \ud83d"]]})
    assert game.players == ("cut \ufffd", "\ufffd whole \N{FIREWORKS}", r"typed \ud83d")
    assert game.notes[0][0] == "r1 \ufffd"


@pytest.mark.parametrize("note", ["r1 &not b1", "&copy of g3", "b3> &amp; it's", "R&D &#49;"])
def test_a_note_that_was_never_escaped_stands_as_it_is(note):
    log = as_dict(sample_game(1)) | {"notes": [[note]]}
    assert read_one(json.dumps(log)).notes == ((note,),)


def test_a_note_that_looks_escaped_survives_export():
    game = replace(sample_game(1), notes=(("type &lt; for less",),))
    assert read_one(write_json(game)).notes == game.notes
