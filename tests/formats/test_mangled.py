"""Whatever is done to a log, reading it gives games or clear errors."""

import gzip
import io
import json
import re
import zipfile
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanabi_logs.engine import Replay
from hanabi_logs.formats import Skipped, parse_notation, write_json, write_link, write_notation
from hanabi_logs.rules import Game, HanabiLogsError, IllegalMoveError
from tests.building import with_moves
from tests.formats import samples

TOKEN = re.compile(rb'"[^"]*"|\w+|\s+|.', re.DOTALL)
INTRUDERS = [
    *b'null true -1 0 1 2 5 7 99 1e400 1.5 "" "x"'.split(),
    *b'[] {} [[ ] { } , : ? # " \\ // /* @2 r5 None'.split(),
    *(b"9" * 5000, b"\xff", b"\x00", b"\n", b"\n---\n", b'"\\ud800"', "²İſ٣".encode()),
]
KINDS = (
    *("generation 1", "generation 3", "generation 4", "seed", "unknown cards", "list", "link"),
    *("notation", "headers", "pyhanabi", "ids", "strings", "dicts", "safetensors", "gzip", "zip"),
)


@cache
def logs():
    game = with_moves(samples.sample_game(1), samples.sample_game(1).moves[:9])
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(zipfile.ZipInfo("zoë.json"), write_json(game), zipfile.ZIP_DEFLATED)
    deals = [f"(Deal {color}{rank})" for color in "RY" for rank in range(1, 6)]
    stop = {"type": "gameOver", "endCondition": "timeout", "playerIndex": 1}
    texts = [
        samples.first_generation(game),
        samples.as_dict(game) | {"notes": [["f"]], "datetimeStarted": "2026-03-06T19:30:00Z"},
        write_json(game, 4),
        {"seed": "p2v0s1", "options": {"variantId": 0, "lives": 2}, "actions": [stop]},
        write_json(parse_notation(samples.TYPED)),
        [samples.as_dict(game)] * 2,
        write_link(game),
        samples.TYPED + 'Alice notes 1: "f"\nDeck: b3 ?\nStopped: timeout by Bob\n',
        "Sixth suit: own colour\nSuits: a, b\nHand size: 2\nLives: 2\nFirst: B\nDate: 2026-03-06\n"
        "Rules: deck plays\nA: a1 b1\nB: ? ?\nB plays 1 a2",
        samples.pyhanabi_log(["0 3 4 1 None None", "1 2 0 None None None", "0 1 None 1 None 1"]),
        samples.id_history(game),
        "[Game]\nhanabi(players=2,ranks=5)\n[State]\n" + "\n".join([*deals, "(Play 0)"]),
        {"players": 2, "deck": ["R1", 1], "moves": [{"action_type": "PLAY", "card_index": 0}]},
        samples.safetensors_file(samples.ah2ac2_arrays([game])),
        gzip.compress(write_json(game), mtime=0),
        archive.getvalue(),
    ]
    as_text = (text if isinstance(text, bytes | str) else json.dumps(text) for text in texts)
    as_bytes = (text.encode() if isinstance(text, str) else text for text in as_text)
    return dict(zip(KINDS, as_bytes, strict=True))


def mangle(data, rng):
    tokens = TOKEN.findall(data)
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(tokens) + 1), rng.choice(tokens or [b""])
        match rng.randrange(8):
            case 0:
                del tokens[at : at + rng.randint(1, 9)]
            case 1:
                tokens.insert(at, rng.choice([other, *INTRUDERS]))
            case 2:
                del tokens[at:]
            case 3:
                tokens[at : at + 1] = [bytes(rng.choice([c, c, c ^ 1, c ^ 32]) for c in other)]
            case _:
                values = [index for index, token in enumerate(tokens) if token.isalnum()]
                if values:
                    tokens[rng.choice(values)] = rng.choice(INTRUDERS)
    return b"".join(tokens)


def check(data):
    read = samples.read_all(data, "mangled")
    assert read
    for item in read:
        if isinstance(item, Game):
            check_game(item)
        elif not isinstance(item, Skipped):
            assert isinstance(item, HanabiLogsError)
            assert str(item).startswith("mangled")
            assert len(item.reason.split()) > 2


def check_game(game):
    try:
        Replay(game)
    except IllegalMoveError as error:
        assert error.turn
        return
    for write in (write_json, write_notation):
        assert samples.read_one(write(game)).game_id == game.game_id


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=60)
@given(rng=st.randoms(use_true_random=True))
def test_a_mangled_log_gives_a_game_or_a_clear_error(kind, rng):
    check(mangle(logs()[kind], rng))


@pytest.mark.parametrize("kind", KINDS)
def test_the_logs_are_sound_before_they_are_mangled(kind):
    assert all(isinstance(item, Game) for item in samples.read_all(logs()[kind]))
