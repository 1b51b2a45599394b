"""What a player's note on a card says, where it uses hanab.live's usual marks."""

import re
from typing import NamedTuple

from hanabi_logs.rules import START, Game, IdentitySet, Variant, set_of

_FINESSED = {"f", "hf", "pf", "gd", "finessed"}
_CHOP_MOVED = {"cm", "5cm", "e5cm", "tcm", "tccm", "sdcm", "esdcm", "ocm", "tocm", "cmd"}
_TRASH = {"kt", "trash"}
_STAMP = re.compile(r"^(t\d+:?|\d+:)\s+")
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_START_LETTERS = "s7"


class Marks(NamedTuple):
    finessed: bool = False
    chop_moved: bool = False
    trash: bool = False
    named: IdentitySet = 0  # what it says that the card is


def marks_of(game: Game) -> dict[tuple[int, int], Marks]:
    """By writer and card, the notes that carry a mark."""
    return {
        (seat, order): marks
        for seat, notes in enumerate(game.notes[: len(game.players)])
        for order, note in enumerate(notes[: len(game.deck)])
        if note and any(marks := marks_in(note, game.variant))
    }


def marks_in(note: str, variant: Variant) -> Marks:
    """What stands in brackets counts, and so does the text after the last `|`.

    Earlier text is the note's history. A doubt, or a remark in other words, carries no mark.
    """
    note = note.lower()
    latest = _STAMP.sub("", _BRACKETED.sub("", note).rpartition("|")[2].strip())
    words = [word for part in (*_BRACKETED.findall(note), latest) for word in _words(part, variant)]
    named = 0
    for word in words:
        named |= _cards_named(word, variant)
    finessed, moved, trash = (not m.isdisjoint(words) for m in (_FINESSED, _CHOP_MOVED, _TRASH))
    return Marks(finessed, moved, trash, named)


def _words(part: str, variant: Variant) -> list[str]:
    """The marks and cards of a text that holds nothing else."""
    for suit, letter in zip(variant.suits, variant.suit_letters, strict=True):
        part = re.sub(rf"\b{re.escape(suit.name.lower())} ?(?=\d|$)", letter, part)
    words = [word for word in re.split(r"[\s,/]+", part) if word not in ("", "or")]
    marks = _FINESSED | _CHOP_MOVED | _TRASH
    return words if all(w in marks or _cards_named(w, variant) for w in words) else []


def _cards_named(word: str, variant: Variant) -> IdentitySet:
    """`r3` or `3r`; `rb2` and `r34` are two cards each; `5` and `r` are a rank and a suit."""
    if word in _FINESSED | _CHOP_MOVED | _TRASH:
        return 0
    letters, suits, ranks = variant.suit_letters, set(), set()
    for character in word:
        if character in letters:
            suits.add(letters.index(character))
        elif character in "12345":
            ranks.add(int(character))
        elif character in _START_LETTERS and START in variant.ranks:
            ranks.add(START)
        else:
            return 0
    if not ranks and len(suits) != 1:
        return 0  # a word that happens to be spelt with suit letters, such as "by"
    return set_of(
        card
        for card, (suit, rank) in variant.faces.items()
        if (suit in suits or not suits) and (rank in ranks or not ranks)
    )
