"""From a variant's name to its suits and rules.

Names are hanab.live's, from its fixed list or made for a recipe: the rules, then the suits that are
not plain, as in `Critical Twos & Duck & Rainbow (6 Suits)`. There are two additions for games
played elsewhere: the suit `Black Powder`, which may be a seventh, and small research decks such as
`2 Suits, 3 Ranks`.
"""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter

from hanabi_logs.rules.cards import MAX_SUITS, RANKS_PER_SUIT
from hanabi_logs.rules.errors import UnsupportedVariantError
from hanabi_logs.rules.suits import PLAIN_COLORS, SUITS, Suit, Trait
from hanabi_logs.rules.variant import CRITICAL_RANKS, Twist, Variant

NO_VARIANT = "No Variant"

_PLAIN_NAME = re.compile(r"(?P<suits>[1-6]) Suits?(?:, (?P<ranks>[1-5]) Ranks?)?")
_FULL_NAME = re.compile(r"(?P<parts>.+) \((?P<suits>[1-7]) Suits?\)")
_PART_SEPARATOR = re.compile(r"(?<!Cow) & ")
# The site has renamed these. Ids are hashed from the name, so the earlier one stays in use here.
_RENAMED = ("Cow and Pig (", "Cow & Pig (")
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
    for rank, word in enumerate(("Ones", "Twos", "Threes", "Fours", "Fives"), 1)
}
_TWISTS = {twist.value: twist for twist in Twist} | {"Cow & Pig": Twist.COW_AND_PIG}
_REVERSED_PLAIN = {SUITS[color].reversed(): SUITS[color] for color in PLAIN_COLORS}


@lru_cache(maxsize=4096)
def parse_variant(name: str, old_rules: bool = False) -> Variant:
    """The variant of this name. Raises `UnsupportedVariantError` if there is none."""
    if name in _MIXES:
        return Variant(name, _suits(_MIXES[name]))
    if plain := _PLAIN_NAME.fullmatch("5 Suits" if name == NO_VARIANT else name):
        suits, ranks = int(plain["suits"]), int(plain["ranks"] or RANKS_PER_SUIT)
        plain_name = plain_variant_name(suits, ranks)
        return Variant(plain_name, _suits(_PLAIN_ROWS[suits]), stack_size=ranks)
    if name.startswith(_RENAMED[0]):
        name = name.replace(*_RENAMED)
    variant = _from_parts(name, old_rules)
    if not variant or not _is_playable(variant):
        raise UnsupportedVariantError(
            f"unknown variant {name[:80]!r}; names are spelled as on hanab.live, "
            "such as 'No Variant', '6 Suits' or 'Rainbow (6 Suits)'"
        )
    return variant


@lru_cache(maxsize=4096)
def has_old_rules(name: str) -> bool:
    """Whether this name stood for other cards, or other touches, before November 2026."""
    today, old = parse_variant(name), _from_parts(name, old_rules=True)
    if old is None or not _is_playable(old):
        return False
    tables = attrgetter("suits", "copies", "color_touch")
    return bool(tables(old) != tables(today))


def plain_variant_name(suits: int, ranks: int = RANKS_PER_SUIT) -> str:
    """The name of the variant with this many ordinary suits and ranks."""
    name = f"{suits} Suit{'s' * (suits != 1)}"
    if ranks != RANKS_PER_SUIT:
        return f"{name}, {ranks} Rank{'s' * (ranks != 1)}"
    return NO_VARIANT if name == "5 Suits" else name


@lru_cache(maxsize=64)
def with_suit_names(name: str, suit_names: tuple[str, ...], old_rules: bool = False) -> Variant:
    """A variant whose leading suits, and their clue colours, go by other names."""
    variant = parse_variant(name, old_rules)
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


def _from_parts(name: str, old_rules: bool) -> Variant | None:
    if not (full := _FULL_NAME.fullmatch(name)):
        return None
    parts, count = _PART_SEPARATOR.split(full["parts"]), int(full["suits"])
    leading = list(takewhile(lambda part: part not in SUITS, parts))
    twists = frozenset(_TWISTS[part] for part in leading if part in _TWISTS)
    family = next((_FAMILIES[part] for part in leading if part in _FAMILIES), None)
    special = next((_SPECIAL_RANKS[part] for part in leading if part in _SPECIAL_RANKS), None)
    named = tuple(SUITS[part] for part in parts if part in SUITS)
    # Fewer are counted if a part is unknown, out of place, or a second of its kind.
    if len(twists) + bool(family) + bool(special) + len(named) < len(parts):
        return None
    old_rules &= len(leading) <= 1  # names with several rules are new
    suits = None if family or old_rules else _reversed_in_place(named, count)
    suits = suits or _behind_front(family or _PLAIN_ROWS, named, count, Twist.REVERSED in twists)
    if not suits:
        return None
    stack_size = count if Twist.SUDOKU in twists else RANKS_PER_SUIT
    special_rank, special_traits = special or (None, Trait.NONE)
    return Variant(name, suits, twists, stack_size, special_rank, special_traits, old_rules)


def _behind_front(
    rows: dict[int, str], named: tuple[Suit, ...], count: int, reverse_last: bool
) -> tuple[Suit, ...] | None:
    """The named suits, after as many of a family's as are missing."""
    if (row := rows.get(count - len(named))) is None:
        return None
    front = _suits(row)
    if reverse_last and front:
        front = (*front[:-1], front[-1].reversed())
    return (*front, *named)


def _reversed_in_place(named: tuple[Suit, ...], count: int) -> tuple[Suit, ...] | None:
    """A plain suit that is named as reversed keeps its place in front. None if there is no such."""
    turned = {_REVERSED_PLAIN[suit]: suit for suit in named if suit in _REVERSED_PLAIN}
    others = tuple(suit for suit in named if suit not in _REVERSED_PLAIN)
    front = _suits(_PLAIN_ROWS.get(count - len(others), ""))
    if not turned or len(turned) + len(others) < len(named) or not turned.keys() <= set(front):
        return None
    return (*(turned.get(suit, suit) for suit in front), *others)


def _is_playable(variant: Variant) -> bool:
    powder = variant.has_suit_with(Trait.POWDER)
    twists = variant.twists
    is_reversed = variant.has_suit_with(Trait.REVERSED)
    ways_to_build = len(twists & {Twist.UP_OR_DOWN, Twist.SUDOKU}) + is_reversed
    return (
        len(set(variant.suits)) == len(variant.suits) <= (MAX_SUITS if powder else _SITE_MAX_SUITS)
        and variant.stack_size <= RANKS_PER_SUIT
        and ways_to_build <= 1
        and len(twists & CRITICAL_RANKS.keys()) <= 1
        and not (len(twists) + bool(variant.special_rank) > 1 and _clue_rules_conflict(variant))
    )


def _clue_rules_conflict(variant: Variant) -> bool:
    """Whether two rules decide the same thing, or one takes away a clue that another needs."""
    twists = variant.twists
    unnamed = bool(variant.special_traits & (Trait.EVERY_RANK | Trait.NO_RANK | Trait.DECEPTIVE))
    ranks_offered = twists & {Twist.NUMBER_MUTE, Twist.SYNESTHESIA, Twist.ODDS_AND_EVENS}
    ranks_touched = twists & {Twist.FUNNELS, Twist.CHIMNEYS, Twist.ODDS_AND_EVENS}
    kinds_of_clue = bool(variant.clue_colors) + bool(variant.clue_ranks)
    return (
        len(ranks_offered) + unnamed + (variant.stack_size < RANKS_PER_SUIT) > 1
        or len(ranks_touched) + unnamed + variant.number_blind > 1
        or kinds_of_clue < (2 if Twist.ALTERNATING_CLUES in twists else 1)
        or (Twist.SYNESTHESIA in twists and variant.color_blind)
    )
