"""Players' notes are evidence for the review, and never reach a belief."""

from dataclasses import replace

import pytest

from hanabi_logs.review import Settings, review_game
from hanabi_logs.review.marks import marks_in
from hanabi_logs.rules import identities_in, parse_variant
from hanabi_logs.views.board.note_differences import note_differences
from tests.conventions.midgame import Midgame
from tests.conventions.scenes import ALICE, BOB, CATHY, Scene


def noted(scene, *notes):
    """Each note is a writer, a card and a text."""
    rows = [[""] * len(scene.game.deck) for _ in scene.game.players]
    for seat, order, text in notes:
        rows[seat][order] = text
    scene.game = replace(scene.game, notes=tuple(map(tuple, rows)))
    return scene


def said(note, variant="No Variant"):
    variant = parse_variant(variant)
    marks = marks_in(note, variant)
    flags = (word for word, holds in zip(("f", "cm", "kt"), marks, strict=False) if holds)
    return " ".join([*flags, *map(variant.short_name, identities_in(marks.named))])


@pytest.mark.parametrize(
    ("note", "meaning"),
    [
        ("F", "f"),
        (" [cm]", "cm"),
        ("[f] why not blue?", "f"),
        ("r2 | kt", "kt"),
        ("t17: g3 f", "f g3"),
        ("R3, 4b", "r3 b4"),
        ("red 3 or blue 3", "r3 b3"),
        ("p23", "p2 p3"),
        ("5", "r5 y5 g5 b5 p5"),
        *((remark, "") for remark in ("f?", "f | guess not", "not r3", "!f", "by", "i want 5")),
        ("[f] | hmm", ""),
        ("[f] r1", "f"),
        ("xf", "f"),
        ("[Chop moved] [stale]", "cm kt"),
        ("ptd, b4", "b4"),
        ("[r, b] [3]", "r3 b3"),
        ("[r3] [b4]", "b4"),
        ("red, !1, ! r23", "r4 r5"),
        ("[5] [!red] [!y5]", "g5 b5 p5"),
    ],
)
def test_marks_are_read_and_remarks_are_not(note, meaning):
    assert said(note) == meaning


def test_a_variants_own_cards_are_read():
    assert said("g1/gS", "Up or Down (5 Suits)") == "g1 gS"
    assert (said("m3", "Rainbow (6 Suits)"), said("m3")) == ("m3", "")


@pytest.mark.parametrize(
    ("variant", "note", "card"),
    [
        ("Null (5 Suits)", "u3", "null 3"),
        ("Prism (5 Suits)", "i3", "prism 3"),
        ("Brown & Cocoa Rainbow (6 Suits)", "n2", "brown 2"),
        ("Rainbow & Cocoa Rainbow (6 Suits)", "c2", "cocoa rainbow 2"),
        ("Pink & Dark Pink (6 Suits)", "p1", "dark pink 1"),
        ("Pink & Dark Pink (6 Suits)", "dark pink 1", "dark pink 1"),
    ],
)
def test_suits_go_by_the_sites_letters(variant, note, card):
    variant = parse_variant(variant)
    assert list(map(variant.card_name, identities_in(marks_in(note, variant).named))) == [card]


def order_chop_move():
    """Bob plays the second of his 1s first, and the game stops before Cathy can react."""
    scene = Scene("hgroup-25", "y4 b4 g4 p4 y3", "g3 y3 p3 b1 r1", "y4 r3 b4 g4 b3").guessed()
    return scene.then("Bob 1", "play 4")


@pytest.mark.parametrize(
    ("writer", "note", "convention"),
    [
        (BOB, "cm", "order_chop_move"),
        (CATHY, "[cm]", "order_chop_move"),
        (ALICE, "cm", None),
        (BOB, "cm?", None),
    ],
)
def test_the_movers_or_holders_mark_settles_what_a_move_meant(writer, note, convention):
    scene = order_chop_move()
    hearing = noted(scene, (writer, scene.order(CATHY, 5), note)).hearing
    assert hearing.readings[2].convention == convention
    assert hearing.beliefs == order_chop_move().hearing.beliefs


def bad_touch(*later):
    hands = ("-- -- -- -- --", "r2 r1 b3 b4 b4", "-- -- -- -- --")
    return Midgame(3, *hands, stacks="r1").then("Bob red", "play 1", *later)


def test_trash_that_its_holder_knew_for_trash_is_no_mistake():
    scene = bad_touch()
    assert scene.mistakes() == ["bad_touch"]
    assert noted(scene, (BOB, scene.order(BOB, 2), "kt")).mistakes() == []
    assert scene.clue(2).verdict == "risky"


def test_a_note_that_a_fix_may_have_prompted_acquits_nobody():
    scene = bad_touch("Bob 1")
    assert noted(scene, (BOB, scene.order(BOB, 2), "kt")).mistakes() == ["bad_touch"]


@pytest.mark.parametrize(("note", "mistakes"), [("r4", []), ("r1", ["misleading_clue"])])
def test_a_clue_that_its_receiver_read_rightly_is_no_lie(note, mistakes):
    scene = Midgame(1, "-- -- -- -- --", "r4 b3 b4 b4 b3", "-- b1 -- -- --").then("Bob red")
    assert noted(scene, (BOB, scene.order(BOB, 1), note)).mistakes() == mistakes


def test_one_who_took_a_chop_for_moved_owed_it_no_save():
    scene = Midgame(4, "-- -- -- -- --", "b3 r4 b4 r4 g5", "-- -- -- -- --")
    five = scene.order(BOB, 5)
    assert scene.then("discard 5", "discard 5").mistakes() == ["missed_save"]
    assert noted(scene, (ALICE, five, "cm")).mistakes() == []
    assert "Alice had a note on it that it was chop moved" in scene.text(2)


@pytest.mark.parametrize(("writer", "mistakes"), [(ALICE, []), (CATHY, ["unasked_play"])])
def test_only_a_teammates_mark_excuses_a_blind_play(writer, mistakes):
    scene = Midgame(2, "b3 b3 -- -- --", "b1 -- -- -- --", "r4 -- -- -- --")
    card = scene.order(CATHY, 1)
    scene.then("Bob blue", "play 1", "play 1")
    assert noted(scene, (writer, card, "f")).mistakes() == mistakes


def test_a_note_is_set_beside_our_belief_only_where_they_differ():
    scene = Scene("hgroup-1", "y4 b4 g4 p4 y3", "r1 g3 y3 p3 b3", "y4 r2 b4 g4 p4")
    blind, chop, focus = scene.order(BOB, 1), scene.order(BOB, 5), scene.order(CATHY, 2)
    agreeing = (BOB, blind, "[f] r1"), (ALICE, focus, "r2")
    noted(scene, *agreeing, (CATHY, focus, "r3"), (BOB, chop, "cm")).then("Cathy red", "play 1")
    review = review_game(scene.replay, Settings(conventions="hgroup-1"))
    assert [(d.turn, d.seat, d.card, d.text, d.ours) for d in note_differences(review)] == [
        (1, CATHY, "their own red 2", "r3", "As we read it, Cathy took it for the red 1 or 2."),
        (2, BOB, "their own blue 3", "cm", "We read no chop move on it."),
    ]
