"""Which variants are read, and that the bots can play them."""

from collections import Counter

import pytest

from benchmarks.conventions.families import families_of, played, site_variants
from hanabi_logs.conventions import load_profile
from hanabi_logs.conventions.reach import Obstacle, variant_obstacle
from hanabi_logs.engine import Replay
from hanabi_logs.formats import read_path
from hanabi_logs.review import Settings, review_game
from hanabi_logs.rules import parse_variant
from tests.reference_data import reference_path


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Dark Orange (5 Suits)", Obstacle.SWAPPED_MOVES),
        ("Funnels (5 Suits)", Obstacle.ODD_NUMBERS),
        ("Odds and Evens & Pink (5 Suits)", Obstacle.ODD_NUMBERS),
        ("Alternating Clues (5 Suits)", Obstacle.LIMITED_CLUES),
        ("Color Blind (5 Suits)", Obstacle.LIMITED_CLUES),
        ("Sudoku (5 Suits)", Obstacle.OPEN_STACKS),
        ("Throw It in a Hole (5 Suits)", Obstacle.HIDDEN_OUTCOMES),
        ("2 Suits, 3 Ranks", Obstacle.SHORT_STACKS),
        ("Deceptive-Fives & Dark Omni (6 Suits)", None),
        ("White-Threes & Critical Twos & Purple Reversed & Rainbow (6 Suits)", None),
    ],
)
def test_a_variant_is_read_unless_it_takes_a_premise_away(name, reason):
    assert variant_obstacle(parse_variant(name)) is reason


def test_most_of_the_sites_variants_are_read():
    reasons = Counter(map(variant_obstacle, site_variants(reference_path("labelled").parent)))
    assert reasons[None] == 1762


def test_no_piece_of_a_variant_slows_the_base_game():
    profile = load_profile("hgroup-25").in_variant(parse_variant("No Variant"))
    assert [piece.name for piece in profile.pieces if piece.page.startswith("variant")] == []


def test_a_mixed_variant_counts_in_each_of_its_families():
    families = families_of(parse_variant("Pink-Ones & Dark Prism (5 Suits)"))
    assert set(families) == {"Special ones", "Prism", "Black and other dark suits"}


def test_bots_play_variants_by_the_conventions_that_review_them():
    names = ("Pink & Brown (5 Suits)", "Reversed (5 Suits)", "Extremely Ambiguous (5 Suits)")
    games = played([parse_variant(name) for name in names], "hgroup-3", seed=1).groups["All"]
    assert games.ratio("score") > 0.6
    assert games.ratio("mistakes") < 3


@pytest.mark.parametrize(
    ("name", "reading"), [("five-two-cards", "save"), ("number-three-is-play", "play")]
)
def test_black_is_saved_as_the_h_group_saves_it(name, reading):
    (game,) = read_path(reference_path(f"faults/conventions/black-{name}.json"))
    review = review_game(Replay(game), Settings(conventions="hgroup-3"))
    clue = review.judgement.clues[-1]
    assert (clue.reading, clue.inferred_set >> game.deck[clue.focus] & 1) == (reading, 1)
    assert [finding for finding in review.findings if finding.verdict == "mistake"] == []
