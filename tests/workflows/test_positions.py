"""The Position page's address, and the changes that taps ask for."""

from urllib.parse import parse_qsl

import pytest
from msgspec import structs

from hanabi_logs.rules import Move
from hanabi_logs.views.board.requests import ShowPosition
from hanabi_logs.workflows.positions import EXAMPLE, sheet_asked, sheet_at


def test_the_address_gives_the_same_sheet():
    place = sheet_at({"text": EXAMPLE.strip(), "conventions": "bga"}).place
    sheet = sheet_asked(ShowPosition(1, structs.replace(place, tried=(Move.play(9),), seed=3)))
    assert sheet.analysis.tried == ["Bob plays purple 4 from slot 1"]
    assert sheet_at(dict(parse_qsl(sheet.address))) == sheet


def test_another_table_keeps_what_it_can():
    sheet = sheet_at({"text": EXAMPLE, "edit": "1"})
    wanted = structs.replace(sheet.editor.arrangement, seats=4, variant="4 Suits")
    text = sheet_asked(ShowPosition(1, sheet.place, wanted)).place.text
    for line in ("Stacks: r5 y5 g5 b5", "Alice holds ? r2 g1 b1", "Donald holds", "Bob knows 1: 4"):
        assert line in text


@pytest.mark.parametrize(
    ("change", "reason", "is_valued"),
    [
        ({"moves": "zz"}, "cut short", True),
        ({"moves": "000000"}, "is in Alice's hand", True),
        ({"conventions": "team.toml"}, "no built-in conventions", True),
        ({"text": EXAMPLE.replace("r1 r1", "r4 r4")}, "3 copies of the red 4", False),
        ({"text": EXAMPLE[:22]}, "each player's hand", False),
    ],
)
def test_a_wrong_address_shows_what_it_can_with_the_reason(change, reason, is_valued):
    query = {"text": EXAMPLE} | change
    sheet = sheet_at(query)
    assert reason in sheet.fault and bool(sheet.analysis) == is_valued
    assert sheet.place.text == query["text"]
