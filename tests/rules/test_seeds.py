import json

from hanabi_logs.rules import identity_of, parse_variant, seeded_deck
from tests.building import identities
from tests.reference_data import reference_path

BASE = parse_variant("No Variant")


def test_decks_equal_the_sites():
    rows = json.loads(reference_path("conformance/seeds.json").read_bytes())
    assert len(rows) == 200
    for row in rows:
        expected = bytes(identity_of(card["suitIndex"], card["rank"]) for card in row["deck"])
        assert seeded_deck(parse_variant(row["variant"]), row["seed"]) == expected


def test_the_first_two_player_seed():
    assert list(seeded_deck(BASE, "p2v0s1")[:5]) == identities("b5 p4 b3 r4 g1")


def test_a_legacy_prefix_is_dropped():
    assert seeded_deck(BASE, "legacy-1-p2v0s1") == seeded_deck(BASE, "p2v0s1")
