import pytest

from hanabi_logs.bots.symmetry import symmetries
from hanabi_logs.rules import MoveKind, UnsupportedVariantError, parse_variant
from hanabi_logs.stats import lab


class FirstColor:
    """Gives the first colour clue on the list, so red means something else than purple."""

    def move(self, view, rng):
        moves = view.legal_moves()
        return next((move for move in moves if move.kind == MoveKind.COLOR_CLUE), moves[0])


@pytest.mark.parametrize("variant", ["No Variant", "Black (6 Suits)"])
def test_a_bot_that_ignores_the_names_of_colors_plays_the_same(variant):
    deals = lab.symmetry("random", games=10, variant=variant)
    assert deals["first_difference"].null_count() == 10


def test_a_bot_that_prefers_a_color_is_found_out():
    assert lab.symmetry(FirstColor, games=10)["first_difference"].min() == 1


def test_hat_changes_its_moves_and_keeps_its_score():
    deals = lab.symmetry("hat", players=4, games=5)
    assert deals["first_difference"].count() == 5
    assert deals["permuted_score"].mean() >= 24


def test_only_suits_with_the_same_rules_change_places():
    assert len(symmetries(parse_variant("No Variant"))) == 119
    assert {p.suits[4] for p in symmetries(parse_variant("Black (5 Suits)"))} == {4}
    with pytest.raises(UnsupportedVariantError, match="no two suits"):
        symmetries(parse_variant("Rainbow & Pink (3 Suits)"))
