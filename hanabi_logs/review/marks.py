"""What a player's note on a card says, where it uses hanab.live's usual marks."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from hanabi_logs.conventions.model.cards import Order
from hanabi_logs.conventions.model.mind import Mind
from hanabi_logs.rules import START, Game, IdentitySet, Variant, set_of

_FINESSED = {"f", "xf", "ctp", "hf", "sf", "cf", "pf", "gd", "finessed"}
_CHOP_MOVED = {
    *("cm", "cmd", "bd", "5cm", "e5cm", "tcm", "tccm", "sdcm", "esdcm", "sbpcm", "ocm", "tocm"),
    *("mcm", "uutdcm", "uuddcm", "dtccm", "atcm", "ttcm"),
}
_TRASH = {"kt", "trash", "stale", "bad"}
_NO_EVIDENCE = {"ptd", "ctd", "discard", "fix"}  # the card may be discarded, or needs a fix
_MARKS = _FINESSED | _CHOP_MOVED | _TRASH | _NO_EVIDENCE
_STAMP = re.compile(r"^(t\d+:?|\d+:)\s+")
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_START_LETTERS = "s07"
# The suits that the site does not write with their first letter.
_SUITS_BY_LETTER = {
    "m": ("Rainbow", "Dark Rainbow", "Cocoa Rainbow"),
    "u": ("Null", "Dark Null"),
    "i": ("Pink", "Light Pink", "Dark Pink", "Gray Pink", "Prism", "Dark Prism"),
    "a": ("Gray",),
    "n": ("Brown", "Dark Brown"),
    "o": ("Dark Omni", "Dark Orange"),
    "k": ("Black", "Black Powder"),
}
_LETTERS = {name: letter for letter, names in _SUITS_BY_LETTER.items() for name in names}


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
    """Only the text after the last `|` counts and, if it has brackets, only what is in them.

    A doubt, or a remark in other words, carries no mark.
    """
    latest = _STAMP.sub("", note.lower().rpartition("|")[2].strip())
    parts = [_words(part, variant) for part in _BRACKETED.findall(latest) or [latest]]
    named = 0
    for cards in filter(None, (_cards_left(words, variant) for words in parts)):
        named = named & cards or cards  # of two that contradict each other, the later stands
    words = {word for part in parts for word in part}
    finessed, moved, trash = (not m.isdisjoint(words) for m in (_FINESSED, _CHOP_MOVED, _TRASH))
    return Marks(finessed, moved, trash, named)


@lru_cache(maxsize=256)
def note_letters(variant: Variant) -> tuple[str, ...]:
    """Each suit's letter on the site, which is not always the notation's."""
    letters: list[str] = []
    for suit in variant.suits:
        name = suit.name.removesuffix(" Reversed")
        spelled = name.removeprefix("Dark ").lower() + ascii_lowercase
        choices = _LETTERS.get(name, "") + spelled
        letters.append(next(c for c in choices if c.isalpha() and c not in (*letters, "f", "x")))
    return tuple(letters)


def _words(part: str, variant: Variant) -> list[str]:
    """The marks and cards of a text that holds nothing else. A card may have a `!` before it."""
    part = re.sub(r"!\s+", "!", re.sub(r"\bchop moved?\b", "cm", part))
    names = (suit.name.removesuffix(" Reversed").lower() for suit in variant.suits)
    letters = dict(zip(names, note_letters(variant), strict=True))
    any_name = "|".join(map(re.escape, sorted(letters, key=len, reverse=True)))
    part = re.sub(rf"\b({any_name})(?: ?(?=\d)|\b)", lambda name: letters[name[1]], part)
    words = [word for word in re.split(r"[\s,/]+", part) if word not in ("", "or")]
    is_read = all(w in _MARKS or _cards_named(w.removeprefix("!"), variant) for w in words)
    return words if is_read else []


def _cards_left(words: list[str], variant: Variant) -> IdentitySet:
    """Those that the words name, or else all, without those that they rule out. 0 if neither."""
    named = ruled_out = 0
    for word in words:
        if word.startswith("!"):
            ruled_out |= _cards_named(word[1:], variant)
        else:
            named |= _cards_named(word, variant)
    return (named or variant.all_identities) & ~ruled_out if named or ruled_out else 0


def _cards_named(word: str, variant: Variant) -> IdentitySet:
    """`r3` or `3r`; `rb2` and `r34` are two cards each; `5` and `r` are a rank and a suit."""
    if word in _MARKS:
        return 0
    letters, suits, ranks = note_letters(variant), set(), set()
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


def answers_noted(
    marks: Mapping[tuple[int, int], Marks], minds: Sequence[Sequence[Mind]]
) -> dict[int, Order]:
    """By turn, a card that its move may have finessed or moved, and that is noted so.

    The note must be the mover's or the holder's, and one that our own reading leaves unexplained.
    """
    answers: dict[int, Order] = {}
    for (writer, order), mark in sorted(marks.items()):
        card = Order(order)
        if not (mark.finessed or mark.chop_moved) or _is_explained(minds, card, mark):
            continue
        for turn, seats in enumerate(minds):
            sight = seats[0].sight
            if sight.last is None or writer not in (sight.last.seat, sight.holders.get(card)):
                continue
            if _may_mean(seats[sight.last.seat], card, mark):
                answers.setdefault(turn, card)
                break
    return answers


def _is_explained(minds: Sequence[Sequence[Mind]], card: Order, mark: Marks) -> bool:
    return any(
        card in (mind.finessed if mark.finessed else mind.moved)
        for seats in minds
        for mind in seats
        if mind.sight.holders.get(card) == mind.seat
    )


def _may_mean(mover: Mind, card: Order, mark: Marks) -> bool:
    options = mover.heard.own if mover.heard else ()
    return any(card in (o.blind_plays if mark.finessed else o.moved) for o in options)
