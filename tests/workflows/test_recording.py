from datetime import date, datetime

import pytest

from hanabi_logs.engine import Replay
from hanabi_logs.rules import HanabiLogsError, Move
from hanabi_logs.views.board.requests import Clicked, Named, Typed, Undo
from hanabi_logs.workflows.drafts import new_draft, sheet_of
from hanabi_logs.workflows.recording import Recording
from tests.board.games import ODD_NAMES
from tests.building import identities, random_game


@pytest.fixture
def dealt():
    """Alice records, so she knows Bob's cards and not her own."""
    return Recording.start("Alice, Bob", "No Variant").after(Typed("Bob holds r1 g2 b3 y4 p5"))


def sheet_for(recording):
    return sheet_of(new_draft(recording, datetime(2026, 3, 6, 19, 30)))


def choices(recording):
    return {choice.name: choice for choice in sheet_for(recording).choices}


@pytest.mark.parametrize(
    ("names", "rules"),
    [
        (ODD_NAMES, {"variant": "No Variant"}),
        (("Ann", "Ann", "red"), {"variant": "Up or Down (5 Suits)"}),
        (("Zoë", "B 2", "#3", "plays"), {"variant": "Odds and Evens (5 Suits)"}),
    ],
)
def test_a_whole_game_can_be_clicked_in(names, rules):
    game = random_game(2, len(names), **rules)
    replay = Replay(game)
    recording = Recording.start(", ".join(names), rules["variant"])
    for seat, hand in enumerate(replay.states[0].hands):
        recording = recording.after(Named(seat, [game.deck[order] for order in hand[::-1]]))
    for event in replay.events:
        draw = None if event.drawn is None else game.deck[event.drawn]
        recording = recording.after(Clicked(event.move, draw=draw))
    saved = recording.game("", date(2026, 3, 6))
    assert (saved.players, saved.moves, saved.played_at.day) == (names, game.moves, 6)
    sheet = sheet_for(recording)
    assert not sheet.choices
    assert sheet.ending.endswith(f"score of {replay.outcome.score}.")


def test_illegal_moves_are_offered_with_their_reasons(dealt):
    assert "all 8 clue tokens" in choices(dealt)["discard slot 1"].fault
    assert choices(dealt)["play slot 1"].fault is None
    no_fives = Recording.of("Alice holds ? ? ? ? ?\nBob holds r1 r1 r2 r2 r3")
    assert "touches no card" in choices(no_fives)["clue Bob 5"].fault


def test_unseen_cards_are_asked_about_and_fillers_forbid_no_clue(dealt):
    assert choices(dealt)["play slot 1"].asks == ("card", "draw")
    clues = [c for c in choices(dealt.after(Typed("clues Bob 1"))).values() if c.move.is_clue]
    assert {(clue.fault, clue.asks) for clue in clues} == {(None, ("touched",))}


def test_the_answers_become_a_line(dealt):
    (yellow_one,) = identities("y1")
    played = dealt.after(Clicked(Move.play(4), card=yellow_one))
    clued = played.after(Clicked(Move.rank_clue(0, 2), touched=[1, 3]))
    assert clued.text.splitlines()[-2:] == ["Alice plays 1 y1", "Bob clues Alice 2 slots 1 3"]
    assert sheet_for(clued).unnamed[yellow_one] == 2


def test_a_bad_line_is_explained_without_a_line_number(dealt):
    with pytest.raises(HanabiLogsError, match=r"^expected a move by Bob"):
        dealt.after(Typed("Alice clues Bob red")).after(Typed("Alice clues Bob 1"))


def test_undo_stops_at_the_set_up(dealt):
    undone = dealt.after(Undo())
    assert (undone.text, undone.last_entry) == ("Players: Alice, Bob\n", None)
    assert undone.after(Undo()) is undone


def test_the_table_takes_house_rules_and_the_printed_games_white():
    state = Recording.start(" Alice ,Bob, ", "Black (6 Suits)", ["empty_clues"], white=True).state
    assert (state.players, state.rules.empty_clues) == (("Alice", "Bob"), True)
    assert [suit.name for suit in state.variant.suits][-2:] == ["White", "Black"]


@pytest.mark.parametrize(
    ("names", "variant", "reason"),
    [("Alice Bob", "No Variant", "commas"), ("A,B,C,D,E,F,G", "No Variant", "2 to 6 players")],
)
def test_a_bad_table_is_refused(names, variant, reason):
    with pytest.raises(HanabiLogsError, match=reason):
        Recording.start(names, variant)
