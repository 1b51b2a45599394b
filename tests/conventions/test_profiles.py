import re
from pathlib import Path

import pytest

from hanabi_logs.conventions import PROFILE_NAMES, fingerprint, load_profile
from hanabi_logs.conventions.pieces import PIECES
from hanabi_logs.conventions.profiles import PIECE_NAMES
from hanabi_logs.rules import HanabiLogsError
from tests.conventions.scenes import BOB, Scene

TEAM = 'base = "hgroup-2"\nadd = ["bluff"]\nremove = ["two_save"]\n[switches]\nstrict = false\n'


def saved(tmp_path, content, name="friday.toml"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return str(path)


def test_every_piece_is_in_some_profile():
    profiles = [load_profile(name) for name in PROFILE_NAMES]
    assert all(any(piece in profile for profile in profiles) for piece in PIECES)


def test_a_team_builds_on_a_base(tmp_path):
    profile = load_profile(saved(tmp_path, TEAM))
    assert (profile.name, profile.switches.strict) == ("friday", False)
    assert "bluff" in profile and "self_finesse" in profile and "two_save" not in profile


def test_a_teams_switch_changes_how_a_clue_is_read(tmp_path):
    path = saved(tmp_path, 'base = "hgroup-1"\n[switches]\nearly_saves = false\n')
    hands = ("y4 b4 g4 p4 r1", "b1 g3 y3 r2 p3")
    moves = ("Bob blue", "Alice red", "play 5", "discard 5", "Bob 2")
    assert Scene(path, *hands).then(*moves).belief(BOB, 5) == "r2"
    assert Scene("hgroup-1", *hands).then(*moves).belief(BOB, 5) == "r2 y2 g2 p2"


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    clean = fingerprint(saved(tmp_path, TEAM))
    assert fingerprint(saved(tmp_path, "\ufeff# Ours\r\n" + TEAM.replace("\n", "\r\n"))) == clean


def test_the_fingerprint_follows_the_content(tmp_path):
    before = fingerprint(saved(tmp_path, TEAM))
    assert fingerprint(saved(tmp_path, TEAM.replace("false", "true"))) != before
    assert len({fingerprint(name) for name in ("auto", "none", *PROFILE_NAMES)}) == 30


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('bsae = "bga"', 'unknown key "bsae" .did you mean "base"'),
        ('base = "hgroup-26"', 'unknown base "hgroup-26"'),
        ("", '"base" is missing'),
        ('base = "bga"\nadd = ["finess"]', 'did you mean "finesse"'),
        ('base = "bga"\nadd = "bluff"', '"add" must be a list'),
        ('base = "bga"\nadd = [["fix"]]', "unknown convention"),
        ('base = "bga"\nadd = ["fix"]\nremove = ["fix"]', "both added and removed"),
        ('base = "bga"\n[switches]\ncolour_saves = true', 'did you mean "color_saves"'),
        ('base = "bga"\n[switches]\nstrict = "no"', "must be true or false"),
        ('base = "bga"\nname = "hgroup-1"', "a name of its own"),
        ("base = bga", "not valid TOML.*line 1"),
        (TEAM.encode("utf-16"), "save it as UTF-8"),
        pytest.param("#" * 100_000, "at most 65,536 bytes", id="too long"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_reason(tmp_path, content, message):
    with pytest.raises(HanabiLogsError, match=f"friday.toml: .*{message}"):
        load_profile(saved(tmp_path, content))


def test_a_missing_file_and_a_mistyped_name_are_told_apart(tmp_path):
    with pytest.raises(HanabiLogsError, match="cannot be read"):
        load_profile(tmp_path / "absent.toml")
    with pytest.raises(HanabiLogsError, match='did you mean "hgroup-3"'):
        load_profile("hgroup3")


def test_the_manual_lists_each_piece_at_its_level():
    manual = (Path(__file__).parents[2] / "docs" / "conventions.md").read_text("utf-8")
    listed = {
        (int(level), name, bool(rare))
        for level, names in re.findall(r"^- Level (\d+): ((?:.|\n  )*)", manual, flags=re.MULTILINE)
        for name, rare in re.findall(r"`(\w+)`(†?)", names)
    }
    assert listed == {
        (piece.level, name, piece.is_rare)
        for name, piece in PIECES.items()
        if piece.level and name not in ("focus", "discard_order")
    }


def test_a_team_can_add_or_remove_any_piece(tmp_path):
    for name in PIECE_NAMES:
        assert name in load_profile(saved(tmp_path, f'base = "basics"\nadd = ["{name}"]'))
        assert name not in load_profile(saved(tmp_path, f'base = "hgroup-25"\nremove = ["{name}"]'))
