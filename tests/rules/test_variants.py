import pytest

from hanabi_logs.rules import (
    Twist,
    UnsupportedVariantError,
    has_old_rules,
    identity_of,
    parse_variant,
    set_of,
)
from hanabi_logs.rules.variant_names import with_suit_names
from tests.building import identities
from tests.reference_data import reference_lines


def facts(variant):
    suits = range(len(variant.suits))
    return {
        "name": variant.name,
        "suits": [suit.name for suit in variant.suits],
        "colors": list(variant.clue_colors),
        "clueRanks": list(variant.clue_ranks),
        "ranks": list(variant.ranks),
        "copies": [[variant.copies[identity_of(s, r)] for r in variant.ranks] for s in suits],
        "colorTouch": list(variant.color_touch.values()),
        "rankTouch": list(variant.rank_touch.values()),
    }


def test_every_site_variant_follows_from_its_name():
    expected = reference_lines("conformance/variant_facts.jsonl.gz")
    assert len(expected) == 2426
    for row in expected:
        del row["id"]
        variant = parse_variant(row["name"], old_rules=True)  # the reference data is of August 2026
        assert facts(variant) == row
        has_changed = row["name"].startswith(("Synesthesia & White", "Synesthesia & Gray"))
        assert (
            (facts(parse_variant(row["name"])) != row) == has_old_rules(row["name"]) == has_changed
        )
        assert len(set(variant.suit_letters)) == len(variant.suits)


@pytest.mark.parametrize(
    ("name", "cards", "perfect"),
    [
        ("No Variant", 50, 25),
        ("6 Suits", 60, 30),
        ("Black (6 Suits)", 55, 30),
        ("Up or Down (5 Suits)", 45, 25),
        ("Sudoku (4 Suits)", 32, 16),
        ("Scarce Ones (5 Suits)", 45, 25),
        ("Critical Fours (5 Suits)", 45, 25),
        ("Black Powder (6 Suits)", 60, 25),
        ("Rainbow & Black Powder (7 Suits)", 70, 30),
        ("2 Suits, 3 Ranks", 12, 6),
        ("Black & Dark Orange (6 Suits)", 50, 30),
        ("Scarce Ones & Critical Fours (6 Suits)", 48, 30),
        ("Critical Ones (5 Suits)", 40, 25),
        ("Critical Fives & Purple Reversed (5 Suits)", 48, 25),
        ("Critical Twos & Sudoku (4 Suits)", 28, 16),
        ("Scarce Ones & Purple Reversed (5 Suits)", 46, 25),
        ("Pink (1 Suit)", 10, 5),
    ],
)
def test_deck_size_and_perfect_score(name, cards, perfect):
    variant = parse_variant(name)
    assert (len(variant.deck), variant.perfect_score) == (cards, perfect)


@pytest.mark.parametrize(
    ("name", "table", "value", "touched"),
    [
        ("Rainbow (3 Suits)", "color_touch", 1, "b1 b2 b3 b4 b5 m1 m2 m3 m4 m5"),
        ("Prism (3 Suits)", "color_touch", 0, "r1 r2 r3 r4 r5 p1 p3 p5"),
        ("Synesthesia (3 Suits)", "color_touch", 2, "r3 g3 b1 b2 b3 b4 b5"),
        ("White-Fives (3 Suits)", "color_touch", 0, "r1 r2 r3 r4"),
        ("Pink-Ones & Brown (3 Suits)", "rank_touch", 4, "r1 r4 b1 b4"),
        ("Deceptive-Fives (3 Suits)", "rank_touch", 2, "r2 g2 b2 g5"),
        ("Odds and Evens (3 Suits)", "rank_touch", 2, "r2 r4 g2 g4 b2 b4"),
        ("Funnels (3 Suits)", "rank_touch", 2, "r1 r2 g1 g2 b1 b2"),
        ("Chimneys (3 Suits)", "rank_touch", 4, "r4 r5 g4 g5 b4 b5"),
        ("Totally Blind (3 Suits)", "rank_touch", 1, ""),
        ("Color Blind & Number Blind (3 Suits)", "rank_touch", 1, ""),
        ("Synesthesia & White (3 Suits)", "color_touch", 1, "r2 r4 b1 b2 b3 b4 b5 w2 w4"),
        ("Synesthesia & Null (3 Suits)", "color_touch", 1, "r2 r4 b1 b2 b3 b4 b5"),
        ("Pink-Threes (3 Suits)", "rank_touch", 5, "r3 r5 g3 g5 b3 b5"),
        ("Deceptive-Twos (3 Suits)", "rank_touch", 3, "r3 g3 b3 g2"),
        ("Up or Down & Chimneys (2 Suits)", "rank_touch", 5, "r5 rS b5 bS"),
        ("Up or Down & Funnels (1 Suit)", "rank_touch", 5, "r1 r2 r3 r4 r5"),
        ("Odds and Evens & Up or Down (1 Suit)", "rank_touch", 1, "r1 r3 r5"),
    ],
)
def test_what_a_clue_touches(name, table, value, touched):
    assert getattr(parse_variant(name), table)[value] == set_of(identities(touched, name))


def test_a_recipes_name_gives_all_its_rules():
    variant = parse_variant(
        "White-Threes & Critical Twos & Duck & Purple Reversed & Rainbow (6 Suits)"
    )
    told = facts(variant)
    assert told["suits"] == ["Red", "Yellow", "Green", "Blue", "Purple Reversed", "Rainbow"]
    assert told["copies"][3:5] == [[3, 1, 2, 2, 1], [1, 1, 2, 2, 3]]
    assert told["colorTouch"][0] == set_of(identities("r1 r2 r4 r5 m1 m2 m3 m4 m5", variant.name))
    assert Twist.DUCK in variant.twists


@pytest.mark.parametrize(
    ("name", "suits"),
    [
        ("Red Reversed (3 Suits)", "Red Reversed, Green, Blue"),
        ("Yellow Reversed & Blue Reversed (4 Suits)", "Red, Yellow Reversed, Green, Blue Reversed"),
        ("Red Reversed & Black Reversed (3 Suits)", "Red Reversed, Blue, Black Reversed"),
    ],
)
def test_a_reversed_plain_suit_keeps_its_place(name, suits):
    assert facts(parse_variant(name))["suits"] == suits.split(", ")


def test_a_renamed_variant_is_one_variant():
    assert parse_variant("Cow and Pig (5 Suits)") == parse_variant("Cow & Pig (5 Suits)")


def test_clue_colours_are_not_suits():
    assert parse_variant("Dual-Color (6 Suits)").clue_colors == ("Red", "Yellow", "Blue", "Black")
    assert parse_variant("Special Mix (5 Suits)").clue_colors == ("Black", "Pink", "Brown")


@pytest.mark.parametrize(
    "name",
    [
        "",
        "Plaid (5 Suits)",
        "7 Suits",
        "Rainbow (7 Suits)",
        "Rainbow & Rainbow (5 Suits)",
        "Ambiguous (5 Suits)",
        "Sudoku (6 Suits)",
        "Up or Down & Black Powder (7 Suits)",
        "Up or Down & Sudoku (5 Suits)",
        "Sudoku & Red Reversed (5 Suits)",
        "Red Reversed & Red Reversed (5 Suits)",
        "Rainbow & Duck (5 Suits)",
        "Duck & Duck (5 Suits)",
        "Critical Twos & Critical Fours (5 Suits)",
        "White-Ones & Pink-Fives (5 Suits)",
        "Funnels & Chimneys (5 Suits)",
        "Pink-Ones & Number Mute (5 Suits)",
        "Odds and Evens & Synesthesia (5 Suits)",
        "Color Mute & Number Mute (5 Suits)",
        "Color Mute & Alternating Clues (5 Suits)",
        "Color Blind & Synesthesia (5 Suits)",
    ],
)
def test_unknown_names_are_refused(name):
    with pytest.raises(UnsupportedVariantError, match="unknown variant"):
        parse_variant(name)


def test_the_printed_white_suit_keeps_its_own_clue():
    printed = with_suit_names("No Variant", ("Red", "Yellow", "Green", "Blue", "White"))
    assert printed.clue_colors[4] == "White"
    assert printed.color_touch == parse_variant("No Variant").color_touch
    with pytest.raises(UnsupportedVariantError, match="all differ"):
        with_suit_names("No Variant", ("Blue",))
