import gzip
import io
import json
import pickle
import random
import tarfile
import tracemalloc
import unicodedata
import zipfile
from dataclasses import replace

import pytest

from hanabi_logs.formats import (
    Piece,
    Skipped,
    read_path,
    scan,
    scan_bytes,
    write_json,
    write_link,
    write_notation,
)
from hanabi_logs.rules import Game
from tests.formats.samples import as_dict, id_history, read_all, read_one, refusal, sample_game

NOTES = (('}] "{ // no comment', "[f]"),)


@pytest.fixture(scope="module")
def games():
    named = (replace(sample_game(seed), players=("Zoë", "Bob", "李")) for seed in range(3))
    return [replace(game, notes=NOTES * index) for index, game in enumerate(named)]


def lines_of(games):
    return b"".join(write_json(game) + b"\n" for game in games)


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def tarred(data):
    file, member = io.BytesIO(), tarfile.TarInfo("games")
    member.size = len(data)
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(data))
    return file.getvalue()


def ids(items):
    return [item.game_id if isinstance(item, Game) else item for item in items]


@pytest.mark.parametrize(
    "arrange",
    [
        json.dumps,
        lambda logs: json.dumps(logs, indent=0),
        lambda logs: json.dumps(logs, indent="\t", sort_keys=True),
        lambda logs: "\n".join(map(json.dumps, logs)),
        lambda logs: "".join(map(json.dumps, logs)) + "\n",
        lambda logs: "\n\n".join(json.dumps(log, indent=2) for log in logs),
        lambda logs: "[\n" + ",\n".join(map(json.dumps, logs)) + "\n]",
        lambda logs: "\n".join(json.dumps([log]) for log in logs),
        lambda logs: (
            "// Friday's {games\n"
            + json.dumps(logs, indent=2).replace('"deck": [', '/* a "} */ "deck": [ // top "first')
        ),
        lambda logs: json.dumps(logs).replace("}]", "},]").replace('},] \\"', '}] \\"'),
    ],
)
def test_every_arrangement_of_json(games, arrange):
    read = read_all(arrange([as_dict(game) for game in games]))
    assert ids(read) == ids(games)
    assert read[1].notes == NOTES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("write", [lambda game: write_json(game).decode(), write_notation])
def test_windows_files_read_as_clean_ones(games, encoding, write):
    text = "".join(write(game) + "\n" for game in games).replace("\n", "\r\n")
    assert ids(read_all(text.encode(encoding))) == ids(games)


@pytest.mark.parametrize("write", [lambda game: write_json(game).decode(), write_notation])
def test_a_legacy_encoding_is_named_as_the_cause(games, write):
    assert "save the file as UTF-8" in refusal(write(games[0]).encode("cp1252", "replace"))


@pytest.mark.parametrize("write", [lambda game: write_json(game).decode(), write_notation])
def test_decomposed_accents_and_a_chat_s_fences_change_nothing(games, write):
    text = unicodedata.normalize("NFD", f"```text\n{write(games[0])}\n```")
    assert read_one(text).game_id == games[0].game_id


@pytest.mark.parametrize(
    "pack", [gzip.compress, tarred, lambda data: zipped(a=zipped(b=gzip.compress(data)))]
)
def test_archives_are_told_by_content(games, pack):
    assert ids(read_all(pack(lines_of(games)))) == ids(games)


@pytest.mark.parametrize("cut", [1, 14, 60, 700, -1])
def test_a_damaged_line_costs_only_itself(games, cut):
    first, second, third = lines_of(games).splitlines()
    read = read_all(b"\n".join([first, second[:cut], third]), "night.jsonl")
    assert ids(read[::2]) == ids(games[::2])
    assert str(read[1]).startswith("night.jsonl, game on line 2: the JSON is cut short")


def test_a_syntax_error_names_its_line(games):
    text = json.dumps(as_dict(games[0]), indent=1).replace('"Bob",', '"Bob"')
    assert "malformed on line 5" in refusal(text)


def test_a_list_cut_short_keeps_its_whole_games(games):
    *kept, error = read_all(json.dumps([as_dict(game) for game in games])[:-200])
    assert ids(kept) == ids(games[:2])
    assert "at position 3" in str(error)


def test_a_folder_is_sorted_and_other_files_are_skipped(games, tmp_path):
    game = sample_game(1)
    logs = {
        "a.txt": write_json(game),
        "b/c.hanabi": write_notation(game).encode(),
        "b/d": write_link(game).encode(),
        "e.json": json.dumps(id_history(game)).encode(),
    }
    others = {
        "README.md": b"# Hanabi\nPlayers: Alice, Bob\nWe meet on Fridays.\nBring snacks.",
        "empty.json": b"",
        "notes.md": b"See https://hanab.live/replay/123 for that finesse.",
        "package.json": b'{"name": "x", "actions": ["build"]}',
        "photo.png": bytes(range(256)),
        "scores.txt": b"24\n25\n" * 9,
        "survey1.log": b"age 20\nplay 3\n",
    }
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    for name, data in (logs | others).items():
        (tmp_path / name).write_bytes(data)
    read = list(read_path(tmp_path))
    assert [g.source for g in read if isinstance(g, Game)] == [str(tmp_path / n) for n in logs]
    assert [s for s in read if not isinstance(s, Game)] == [
        Skipped(str(tmp_path / name)) for name in others
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "the file is empty"),
        (b"milk, eggs", "not a Hanabi log"),
        (b"[]", "holds no games"),
        (zipped(), "holds no games"),
        (gzip.compress(b'{"deck": [], "actions": []}')[:-12], "damaged or cut short"),
        (zipped(a=b"{}")[:-9], "damaged or cut short"),
    ],
    # An archive's bytes hold the time, and parallel workers must agree on the tests' names.
    ids=["empty", "text", "empty list", "empty zip", "cut gzip", "cut zip"],
)
def test_a_named_file_that_is_no_log_is_an_error(data, message):
    assert message in refusal(data)


def test_a_missing_file_is_an_error(tmp_path):
    (error,) = scan(tmp_path / "gone.json")
    assert "gone.json: cannot be read" in str(error)


@pytest.mark.parametrize(
    ("extra", "message"),
    [('"' + "x" * 5_000_001 + '"', "5 MB"), ("[" * 100 + "]" * 100, "limit of 100 levels")],
    ids=["size", "nesting"],
)
def test_a_game_past_a_limit_is_refused_and_the_next_is_kept(games, extra, message):
    first, second, _ = lines_of(games).decode().splitlines()
    error, kept = read_all(f'{first[:-1]},"extra":{extra}}}\n{second}\n')
    assert message in str(error)
    assert kept.game_id == games[1].game_id


def test_nesting_up_to_the_limit_is_read(games):
    text = f'{write_json(games[0]).decode()[:-1]},"extra":{"[" * 99}{"]" * 99}}}\n'
    assert read_one(text).game_id == games[0].game_id


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped(a=data)])
def test_an_archive_that_expands_too_much_is_refused(pack):
    assert "500-fold" in refusal(pack(b" " * 8_000_000))


def test_a_bomb_that_follows_real_games_is_stopped_too(games):
    noise = random.Random(1).randbytes(66_000).hex()
    start = f"// {noise}\n".encode()
    data = gzip.compress(lines_of(games) + start) + gzip.compress(b" " * 10_000_000) * 9
    *kept, error = read_all(data)
    assert ids(kept) == ids(games)
    assert "500-fold" in str(error)


def test_a_long_list_on_one_line_is_scanned_in_little_memory(games):
    data = b"[" + b",".join([write_json(games[0])] * 2000) + b"]"
    tracemalloc.start()
    count = sum(isinstance(piece, Piece) for piece in scan_bytes(data, "list"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000
    assert peak < len(data) / 2


def test_pieces_and_errors_travel_to_workers(games):
    piece, error = scan_bytes(write_json(games[0]) + b"\nnonsense", "log")
    assert pickle.loads(pickle.dumps(piece)) == piece
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


EVENTS = [{"type": "start", "players": ["A", "B"], "deck": [1, 2]}] + [
    {"type": "draw", "order": order} for order in range(120)
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(EVENTS),
        json.dumps(EVENTS[1:] * 100, indent=1),
        "\n".join(map(json.dumps, EVENTS)),
        json.dumps([{"white": "A", "moves": ["e4", "e5"]}] * 30),
        json.dumps([["draw", 1], ["play", 2]] * 30),
        "25,25,25,25,24,25,25,25,25,25,25\n" * 30,
    ],
    ids=range(6),
)
def test_a_file_in_another_format_is_refused_once(text):
    assert "not a Hanabi log" in refusal(text)


def test_each_faulty_game_keeps_its_own_refusal(games):
    faulty = json.dumps(as_dict(games[0]) | {"players": ["Solo"]})
    errors = read_all("\n".join(['{"exported": "today"}', faulty, faulty]))
    assert [f"on line {line}" in str(error) for line, error in enumerate(errors, 1)] == [True] * 3


@pytest.mark.parametrize("row", ["{},{}", "{},,{}", '"{}","{}"', "friday;{};{}", "{}\t{}"])
def test_two_links_in_a_row_of_a_spreadsheet(row):
    played = [sample_game(1), sample_game(2)]
    read = read_all(row.format(*map(write_link, played)))
    assert [game.moves for game in read] == [game.moves for game in played]
