"""Each piece is held against the H-Group's page for its level."""

import re

import pytest

from hanabi_logs.conventions.pieces import PIECES
from tests.reference_data import reference_path

LEVELLED = [piece for piece in PIECES.values() if piece.level and not piece.page]
OF_VARIANTS = [piece for piece in PIECES.values() if piece.page]


def anchor(heading):
    """As Docusaurus makes it: lower case, without punctuation, and a hyphen for each space."""
    return re.sub(r"[^a-z0-9 -]", "", heading.lower()).replace(" ", "-")


def words(text):
    found = re.findall(r"[a-z0-9]+", text.lower().replace("colour", "color"))
    return {word.removesuffix("s") for word in found}


def sections(name):
    """By anchor, the text from each heading to the next that is not below it."""
    page = reference_path(f"../hgroup/{name}.mdx").read_text(encoding="utf-8")
    headings = (r"^#{2,4} ", r"^#{2,3} ")
    parts = [part for marks in headings for part in re.split(marks, page, flags=re.MULTILINE)[1:]]
    return {anchor(part.partition("\n")[0]): part for part in parts}


@pytest.mark.parametrize("piece", LEVELLED, ids=lambda piece: piece.name)
def test_a_piece_links_to_the_section_that_names_it(piece):
    on_page = sections(f"level-{piece.level}")
    assert piece.section in on_page
    assert piece.name == "stall" or words(piece.title) <= words(on_page[piece.section])


@pytest.mark.parametrize("piece", OF_VARIANTS, ids=lambda piece: piece.name)
def test_a_variants_piece_links_to_a_section(piece):
    assert piece.section in sections(piece.page)
