"""A three-suit game that comes down to who draws the last card."""

from hanabi_logs.review import Settings, review_game
from tests.conventions.scenes import Scene

PROFILE = "hgroup-5"
ALICES_CHOICE = 19  # the turn


def twelve_played(alices_spares="r1 g1 b1", **rules):
    """Three cards are left to draw. Alice holds the blue 5, and Bob the red 4 and 5."""
    scene = Scene(
        PROFILE,
        f"r1 {alices_spares} b5",
        "r2 r4 r5 g1 b1",
        "r3 r2 r3 g2 b2",
        draws="g1 g2 g3 g4 g5 b1 b2 b3 b4 r1 g3 b3 g4 b4 r4",
        variant="3 Suits",
        **rules,
    )
    return scene.then(*["play 1"] * 12)


def last_card_scene(alices_spares="r1 g1 b1"):
    """Alice is to move, with one card to draw, and all know their cards.

    If she plays now, Bob has one turn for his two cards. If she stalls, he has two.
    """
    scene = twelve_played(alices_spares).then("Bob 5", "Cathy 2", "discard 3")
    return scene.then("discard 1", "Alice 5", "Bob red")


def untold_ending():
    """Bob plays both his cards, but nobody tells Alice of hers."""
    scene = twelve_played(lives=1).then("Bob 5", "Cathy 2", "Bob red")
    return scene.then("discard 1", "play 2", "discard 3", "Cathy 2", "play 3")


def hasty_ending():
    """Alice plays at once, and the red 5 is left in Bob's hand."""
    return last_card_scene().then("play 5", "play 2", "discard 5")


def reviewed(scene, **settings):
    return review_game(scene.replay, Settings(conventions=PROFILE, **settings))
