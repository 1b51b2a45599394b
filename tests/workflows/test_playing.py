"""A game with bots: what its seat is sent, and that its address holds all of it."""

from dataclasses import replace

import msgspec
import pytest

from hanabi_logs.library import Library
from hanabi_logs.review import Settings
from hanabi_logs.rules import HanabiLogsError, Move
from hanabi_logs.views.board.requests import (
    AskHint,
    AskReview,
    MakeMove,
    SetWarning,
    StartAgain,
    TakeBack,
)
from hanabi_logs.workflows.playing import Sitting, query_of
from tests.evaluation.endings import ALICES_CHOICE, PROFILE, hasty_ending

NEW_DEAL = {"seed": "1", "players": "3", "conventions": "hgroup-1", "seat": "1"}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return Library(tmp_path_factory.mktemp("library"))


class Seat:
    """Does as the page does."""

    def __init__(self, query, library):
        self.sitting = Sitting(query, library)
        self.sheet = self.sitting.sheet(query)

    def ask(self, kind, *fields):
        address = self.sheet.address
        self.sheet = self.sitting.sheet(query_of(address), kind(1, address, *fields))
        return self.sheet

    def take_hint(self):
        return self.ask(MakeMove, self.ask(AskHint).hint[0].move)


def stored(library, game):
    library.import_games([game], Settings(conventions=PROFILE))
    return game.game_id


def test_the_address_alone_gives_the_same_game_after_any_take_back(library):
    seat = Seat(NEW_DEAL, library)
    first = seat.sheet
    assert len(first.frames) == 2 and not first.can_take_back
    second = seat.take_hint()
    seat.ask(MakeMove, seat.sheet.choices[0].move)
    assert seat.ask(TakeBack) == second
    last = [seat.take_hint() for _ in range(3)][-1]
    assert len(last.frames) == 14
    assert Seat(query_of(last.address), library).sheet == last
    assert seat.ask(StartAgain) == first


def test_a_seat_is_sent_the_same_whatever_it_holds_and_the_deck_does(library):
    dealt = replace(hasty_ending().replay.game, packed_moves=b"")
    size = dealt.rules.hand_size(len(dealt.players))
    deck = bytearray(dealt.deck)
    deck[:size], deck[-size:] = deck[-size:], deck[:size]
    sent = []
    for game in (dealt, replace(dealt, deck=bytes(deck))):
        game_id = stored(library, game)
        seat = Seat({"game": game_id, "seat": "0", "warn": "1"}, library)
        sheets = [seat.sheet, seat.ask(AskHint), seat.ask(MakeMove, Move.play(0))]
        assert sheets[1].hint and sheets[2].warning
        sent.append(msgspec.json.encode(sheets).replace(game_id.encode(), b""))
    assert sent[0] == sent[1]


def test_a_warning_holds_a_bad_move_back_until_the_user_insists(library):
    seat = Seat(NEW_DEAL | {"seat": "0"}, library)
    seat.ask(SetWarning, True)
    assert "likelier to miss" in seat.ask(MakeMove, Move.play(0)).warning.text
    assert len(seat.sheet.frames) == 1
    assert len(seat.ask(MakeMove, Move.play(0), True).frames) == 4
    assert len(seat.take_hint().frames) == 7 and seat.sheet.warns


def test_a_better_ending_is_set_beside_the_original_and_not_stored(library):
    original = hasty_ending().replay
    seat = Seat({"game": stored(library, original.game), "turn": str(ALICES_CHOICE)}, library)
    revision = Library(library.path).revision
    while not seat.sheet.is_over:
        seat.take_hint()
    ending, score = seat.ask(AskReview).ending, original.outcome.score
    assert ending.headline == f"You made {score + 1} where the team made {score}."
    assert ending.turn == ALICES_CHOICE and len(ending.reviews) == 2
    assert Library(library.path).revision == revision
    assert seat.ask(TakeBack).ending is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"seat": "3"}, "seat='3', and that must be 0 to 2"),
        ({"players": "7"}, "must be 2 to 6"),
        ({"conventions": "team.toml"}, "no built-in conventions"),
        ({"variant": "Duck (5 Suits)"}, "the bots play by conventions, and they do not cover Duck"),
        ({"moves": "0001"}, "cut short"),
        ({"moves": "003100"}, "is still in the deck"),
        ({"game": "nothing"}, "nothing"),
    ],
)
def test_a_wrong_address_is_explained(library, change, reason):
    with pytest.raises(HanabiLogsError, match=reason):
        Seat(NEW_DEAL | change, library)
