"""From a variant's name to its suits and rules.

Names are hanab.live's, with two additions for games played elsewhere: the suit `Black Powder`,
which may be a seventh, and small research decks such as `2 Suits, 3 Ranks`.
"""

import re
from dataclasses import replace
from functools import lru_cache

from hanabi_logs.rules.cards import MAX_SUITS, RANKS_PER_SUIT
from hanabi_logs.rules.errors import UnsupportedVariantError
from hanabi_logs.rules.suits import PLAIN_COLORS, SUITS, Suit, Trait
from hanabi_logs.rules.variant import Twist, Variant

NO_VARIANT = "No Variant"

_PLAIN_NAME = re.compile(r"(?P<suits>[1-6]) Suits?(?:, (?P<ranks>[1-5]) Ranks?)?")
_FULL_NAME = re.compile(r"(?P<parts>.+) \((?P<suits>[1-7]) Suits\)")
_PART_SEPARATOR = re.compile(r"(?<!^Cow) & ")
_SITE_MAX_SUITS = 6


def _first_so_many(names: tuple[str, ...], fewest: int) -> dict[int, str]:
    return {count: ", ".join(names[:count]) for count in range(fewest, len(names) + 1)}


# A family's rows: the suits at the front of the list, by how many are needed.
_PLAIN_ROWS = {
    0: "",
    1: "Red",
    2: "Red, Blue",
    3: "Red, Green, Blue",
    **_first_so_many(PLAIN_COLORS, 4),
}
_FAMILIES = {
    "Ambiguous": {
        2: "Tomato, Mahogany",
        4: "Tomato, Mahogany, Berry, Navy",
        6: "Tomato, Mahogany, Emerald, Olive, Berry, Navy",
    },
    "Very Ambiguous": {3: "Berry, Navy, Sky", 6: "Tomato, Mahogany, Carrot, Berry, Navy, Sky"},
    "Extremely Ambiguous": _first_so_many(
        ("Ice EA", "Aqua EA", "Sky EA", "Berry EA", "Navy EA", "Ocean EA"), 4
    ),
    "Matryoshka": _first_so_many(("Ruby", "Yam", "Geas", "Beatnik", "Plum", "Taupe"), 2),
    "Dual-Color": {
        3: "Tangerine, Violet, Jade",
        5: "Tangerine, Lime, Cyan, Indigo, Cardinal",
        6: "Tangerine, Violet, Maroon, Jade, Tan, Cobalt",
    },
}
_MIXES = {
    "Special Mix (5 Suits)": "Black, Rainbow, Pink, White, Brown",
    "Special Mix (6 Suits)": "Black, Rainbow, Pink, White, Brown, Null",
    "Candy Corn Mix (5 Suits)": "Red, Tangerine, Yellow, White, Brown",
    "Candy Corn Mix (6 Suits)": "Red, Tangerine, Yellow, White, Brown, Cocoa Rainbow",
    "Valentine Mix (5 Suits)": "Red, Pink, White, Light Pink, Cocoa Rainbow",
    "Valentine Mix (6 Suits)": "Red, Pink, White, Light Pink, Cocoa Rainbow, Null",
    "Holiday Mix (5 Suits)": "Dark Pink, Green, White, Sky, Navy",
    "Holiday Mix (6 Suits)": "Light Pink, Red, Green, White, Sky, Navy",
    "RGB Mix (6 Suits)": "Red, Gold, Green, Cyan, Blue, Violet",
    "Ambiguous Mix": "Tomato, Mahogany, Sky, Navy, Black, White",
    "Dual-Color Mix": "Tangerine, Violet, Jade, Black, Rainbow, White",
    "Ambiguous & Dual-Color Mix": "Peach, Tangerine, Magenta, Violet, Lime, Jungle",
}
_LENT_TRAITS = {"Deceptive": Trait.DECEPTIVE} | {
    name: SUITS[name.replace("-", " ")].traits
    for name in ("Rainbow", "Pink", "White", "Brown", "Omni", "Null", "Muddy-Rainbow", "Light-Pink")
}
_SPECIAL_RANKS = {
    f"{lender}-{word}": (rank, traits)
    for lender, traits in _LENT_TRAITS.items()
    for word, rank in (("Ones", 1), ("Fives", 5))
}
_TWISTS = {twist.value: twist for twist in Twist}


@lru_cache(maxsize=4096)
def parse_variant(name: str) -> Variant:
    """The variant of this name. Raises `UnsupportedVariantError` if there is none."""
    if name in _MIXES:
        return Variant(name, _suits(_MIXES[name]))
    if plain := _PLAIN_NAME.fullmatch("5 Suits" if name == NO_VARIANT else name):
        suits, ranks = int(plain["suits"]), int(plain["ranks"] or RANKS_PER_SUIT)
        return Variant(plain_variant_name(suits, ranks), _suits(_PLAIN_ROWS[suits]), None, ranks)
    full = _FULL_NAME.fullmatch(name)
    variant = full and _from_parts(name, _PART_SEPARATOR.split(full["parts"]), int(full["suits"]))
    if not variant or not _is_playable(variant):
        raise UnsupportedVariantError(
            f"unknown variant {name[:80]!r}; names are spelled as on hanab.live, "
            "such as 'No Variant', '6 Suits' or 'Rainbow (6 Suits)'"
        )
    return variant


def plain_variant_name(suits: int, ranks: int = RANKS_PER_SUIT) -> str:
    """The name of the variant with this many ordinary suits and ranks."""
    name = f"{suits} Suit{'s' * (suits != 1)}"
    if ranks != RANKS_PER_SUIT:
        return f"{name}, {ranks} Rank{'s' * (ranks != 1)}"
    return NO_VARIANT if name == "5 Suits" else name


@lru_cache(maxsize=64)
def with_suit_names(name: str, suit_names: tuple[str, ...]) -> Variant:
    """A variant whose leading suits, and their clue colours, go by other names."""
    variant = parse_variant(name)
    renamed = {suit.name: new for suit, new in zip(variant.suits, suit_names, strict=False)}
    suits = tuple(
        Suit(renamed.get(s.name, s.name), tuple(renamed.get(c, c) for c in s.colors), s.traits)
        for s in variant.suits
    )
    result = replace(variant, suits=suits)
    if len({suit.name for suit in suits}) < len(suits) or result.color_touch != variant.color_touch:
        raise UnsupportedVariantError(f"the suits of {name} need names that all differ")
    return result


def _suits(names: str) -> tuple[Suit, ...]:
    return tuple(SUITS[name] for name in names.split(", ") if name)


def _from_parts(name: str, parts: list[str], count: int) -> Variant | None:
    first = parts[0]
    named = parts if first in SUITS else parts[1:]
    known = any(first in table for table in (SUITS, _TWISTS, _FAMILIES, _SPECIAL_RANKS))
    row = _FAMILIES.get(first, _PLAIN_ROWS).get(count - len(named))
    if not known or row is None or any(part not in SUITS for part in named):
        return None
    front, twist = _suits(row), _TWISTS.get(first)
    if twist is Twist.REVERSED and front:
        front = (*front[:-1], front[-1].reversed())
    return Variant(
        name,
        (*front, *(SUITS[part] for part in named)),
        twist,
        count if twist is Twist.SUDOKU else RANKS_PER_SUIT,
        *_SPECIAL_RANKS.get(first, (None, Trait.NONE)),
    )


def _is_playable(variant: Variant) -> bool:
    powder = variant.has_suit_with(Trait.POWDER)
    own_routes = variant.twist in (Twist.UP_OR_DOWN, Twist.SUDOKU)
    return (
        len(set(variant.suits)) == len(variant.suits) <= (MAX_SUITS if powder else _SITE_MAX_SUITS)
        and variant.stack_size <= RANKS_PER_SUIT
        and not (own_routes and variant.has_suit_with(Trait.REVERSED))
    )
