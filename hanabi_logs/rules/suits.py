"""Every suit, by name: which clues touch it, how many copies it has, which way it is built."""

from dataclasses import dataclass, replace
from enum import Flag, auto


class Trait(Flag):
    """How a suit, or a special rank, departs from the ordinary."""

    NONE = 0
    EVERY_COLOR = auto()
    NO_COLOR = auto()
    EVERY_RANK = auto()
    NO_RANK = auto()
    PRISM = auto()
    DECEPTIVE = auto()
    INVERTED = auto()
    ONE_COPY = auto()
    REVERSED = auto()
    POWDER = auto()  # earns no points; each card missing from its stack costs one


@dataclass(frozen=True, slots=True)
class Suit:
    """`colors` are the clue colours that the suit owns."""

    name: str
    colors: tuple[str, ...] = ()
    traits: Trait = Trait.NONE

    def reversed(self) -> "Suit":
        """The same suit, built from 5 down to 1."""
        return replace(self, name=f"{self.name} Reversed", traits=self.traits | Trait.REVERSED)


PLAIN_COLORS = ("Red", "Yellow", "Green", "Blue", "Purple", "Teal")

# (name, name of the one-copy twin, own colours, traits)
_SPECIAL = (
    ("Rainbow", "Dark Rainbow", (), Trait.EVERY_COLOR),
    ("White", "Gray", (), Trait.NO_COLOR),
    ("Pink", "Dark Pink", ("Pink",), Trait.EVERY_RANK),
    ("Brown", "Dark Brown", ("Brown",), Trait.NO_RANK),
    ("Omni", "Dark Omni", (), Trait.EVERY_COLOR | Trait.EVERY_RANK),
    ("Null", "Dark Null", (), Trait.NO_COLOR | Trait.NO_RANK),
    ("Muddy Rainbow", "Cocoa Rainbow", (), Trait.EVERY_COLOR | Trait.NO_RANK),
    ("Light Pink", "Gray Pink", (), Trait.NO_COLOR | Trait.EVERY_RANK),
    ("Prism", "Dark Prism", (), Trait.PRISM),
    ("Orange", "Dark Orange", ("Orange",), Trait.INVERTED),
)

_SHADES = {
    "Red": "Tomato, Mahogany, Carrot, Ruby",
    "Green": "Emerald, Olive",
    "Blue": "Berry, Navy, Sky, Ice EA, Aqua EA, Sky EA, Berry EA, Navy EA, Ocean EA",
    "Red Yellow": "Tangerine, Peach, Yam",
    "Red Green": "Gold",
    "Red Blue": "Violet, Magenta",
    "Red Purple": "Cardinal",
    "Red Black": "Maroon",
    "Yellow Green": "Lime, Jungle",
    "Yellow Blue": "Jade",
    "Yellow Black": "Tan",
    "Green Blue": "Cyan",
    "Blue Purple": "Indigo",
    "Blue Black": "Cobalt",
    "Red Yellow Green": "Geas",
    "Red Yellow Green Blue": "Beatnik",
    "Red Yellow Green Blue Purple": "Plum",
    "Red Yellow Green Blue Purple Teal": "Taupe",
}


def _all_suits() -> dict[str, Suit]:
    suits = [Suit(color, (color,)) for color in PLAIN_COLORS]
    suits.append(Suit("Black", ("Black",), Trait.ONE_COPY))
    for name, twin, colors, traits in _SPECIAL:
        suits += [Suit(name, colors, traits), Suit(twin, colors, traits | Trait.ONE_COPY)]
    for owned, names in _SHADES.items():
        suits += [Suit(name, tuple(owned.split())) for name in names.split(", ")]
    suits += [suit.reversed() for suit in suits]
    suits.append(Suit("Black Powder", (), Trait.NO_COLOR | Trait.REVERSED | Trait.POWDER))
    return {suit.name: suit for suit in suits}


SUITS = _all_suits()
