"""Each piece is held against the H-Group's page for its level."""

import re

import pytest

from hanabi_logs.conventions.pieces import PIECES
from tests.reference_data import reference_path

LEVELLED = [piece for piece in PIECES.values() if (piece.level or 0) >= 6]


def anchor(heading):
    """As Docusaurus makes it: lower case, without punctuation, and a hyphen for each space."""
    return re.sub(r"[^a-z0-9 -]", "", heading.lower()).replace(" ", "-")


def words(text):
    return set(re.findall(r"[a-z0-9]+", text.lower().replace("colour", "color")))


def sections(level):
    """By anchor, the text from each heading to the next that is not below it."""
    page = reference_path(f"../hgroup/level-{level}.mdx").read_text(encoding="utf-8")
    parts = re.split(r"^#{2,3} ", page, flags=re.MULTILINE)[1:]
    return {anchor(part.partition("\n")[0]): part for part in parts}


@pytest.mark.parametrize("piece", LEVELLED, ids=lambda piece: piece.name)
def test_a_piece_links_to_the_section_that_names_it(piece):
    on_page = sections(piece.level)
    assert piece.section in on_page
    assert words(piece.title) <= words(on_page[piece.section])
