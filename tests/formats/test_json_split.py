"""What the cutting of JSON text accepts, and what a damaged game costs."""

import json
from dataclasses import replace

import pytest

from hanabi_logs.formats import json_split, write_notation
from hanabi_logs.rules import Game
from tests.formats.samples import as_dict, id_history, read_all, sample_game

GAMES = [replace(sample_game(seed), players=("Zoë", "Bob", "李")) for seed in range(3)]
IDS = [game.game_id for game in GAMES]
LOGS = [as_dict(game) | {"notes": [['{"deck": [ // no', "it's ]}"]]} for game in GAMES]


def ids(text):
    return [item.game_id if isinstance(item, Game) else None for item in read_all(text)]


def each(between="\n", indent=None, wrap=lambda log: log):
    return between.join(json.dumps(wrap(log), indent=indent, ensure_ascii=False) for log in LOGS)


@pytest.mark.parametrize("chunk", [300, 1 << 18])
@pytest.mark.parametrize(
    "text",
    [
        each(",\n"),
        each("\n\x1e") + "\n\x1a",
        each("\n\ufeff"),
        each("\r"),
        each(" // one more {\n"),
        each("/* } */", indent=1),
        each("\n```\n```json\n"),
        each(wrap=lambda log: {"id": 4, "game": log}),
        each(indent=2, wrap=lambda log: {"tool": {"name": "x"}, "runs": [{"id": 1}], **log}),
        f"[ // all of Friday\n{each(',', indent=0)},\n]",
        each().replace('"deck"', '/* top */ "deck"'),
        each().replace('"deck"', '/* top */ "cut": "\\ud83d", "deck"'),
        each().replace('"deck"', f'"big": {"9" * 5000}, "deck"'),
    ],
    ids=range(13),
)
def test_arrangements_at_any_size_of_window(text, chunk, monkeypatch):
    monkeypatch.setattr(json_split, "_CHUNK", chunk)
    assert ids(text) == IDS


@pytest.mark.parametrize(
    "write", [json.dumps, lambda lists: "\n".join(str(one).replace(",", "") for one in lists)]
)
def test_lists_of_numbers_are_one_game_each(write):
    read = read_all(write([id_history(game) for game in GAMES]))
    assert [game.moves for game in read] == [game.moves for game in GAMES]


@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("first_key", [{}, {"tool": "x"}])
@pytest.mark.parametrize("form", ["{}\n{}\n{}", "[{},\n{},\n{}]"])
@pytest.mark.parametrize("slip", ['"Bob"', "Bob,"])
def test_a_slip_in_one_game_is_one_refusal(indent, first_key, form, slip):
    first, second, third = (json.dumps(first_key | log, indent=indent) for log in LOGS)
    assert ids(form.format(first, second.replace('"Bob",', slip), third)) == [IDS[0], None, IDS[2]]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_game_cut_anywhere_costs_only_itself(indent):
    first, second, third = (json.dumps(log, indent=indent) for log in LOGS)
    for cut in (*range(1, 90), *range(len(second) - 90, len(second))):
        assert ids(f"{first}\n{second[:cut]}\n{third}") == [IDS[0], None, IDS[2]], cut


def test_words_between_games_cost_no_game():
    assert ids(each("\nand then\n")) == [IDS[0], None, IDS[1], None, IDS[2]]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_wide_encodings_with_a_mark_or_without(encoding):
    assert ids(each().encode(encoding)) == IDS
    assert ids(write_notation(GAMES[0]).encode(encoding)) == IDS[:1]


def test_a_byte_that_is_no_text_spoils_only_its_own_game():
    first, second, third = each().encode().split(b"\n")
    spoiled = second.replace("ë".encode(), b"\xeb")
    assert ids(b"\n".join([first, spoiled, third])) == [IDS[0], None, IDS[2]]
