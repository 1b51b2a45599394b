"""The colours in which suits and colour clues are painted."""

from hanabi_logs.rules import Suit
from hanabi_logs.views.board.wire import Wire

_RAINBOW = "#e5484d #f08c1d #d9b814 #2fa65a #2f7de1 #8e52d6"
_DARK_RAINBOW = "#7d1f24 #80490d #6b5c0a #17572f #173f78 #482672"

# A suit that is not named here is striped in the clue colours that touch it.
_COLORS = {
    "Red": "#d93a40",
    "Yellow": "#f2c422",
    "Green": "#24934d",
    "Blue": "#2b72d6",
    "Purple": "#8a4fd3",
    "Teal": "#12939b",
    "Black": "#26282e",
    "Black Powder": "#26282e #4a4d57",
    "White": "#eceae4",
    "Gray": "#6f737c",
    "Pink": "#f78fc2",
    "Dark Pink": "#a32a68",
    "Light Pink": "#fbd5e6",
    "Gray Pink": "#8f7481",
    "Brown": "#8b5a2f",
    "Dark Brown": "#4d3019",
    "Orange": "#f79a38",
    "Dark Orange": "#a8500a",
    "Null": "#cfd6dc",
    "Dark Null": "#454c55",
    "Rainbow": _RAINBOW,
    "Multicolor": _RAINBOW,
    "Dark Rainbow": _DARK_RAINBOW,
    "Omni": "#d6409f #8e52d6 #2f7de1 #12939b #2fa65a",
    "Dark Omni": "#70204f #482672 #173f78 #0a4d52 #17572f",
    "Muddy Rainbow": "#9c5049 #9a7440 #5f7d4b #4d6b8c #745a86",
    "Cocoa Rainbow": "#582b27 #574023 #34472a #2a3b4f #40314b",
    "Prism": "#f7a8ab #f7e08c #9fe0b4 #a3c8f7 #d0b3f2",
    "Dark Prism": "#482672 #173f78 #17572f #6b5c0a #7d1f24",
    "Tomato": "#e8553a",
    "Mahogany": "#7a1f1f",
    "Carrot": "#f59b62",
    "Ruby": "#b8174f",
    "Emerald": "#12a574",
    "Olive": "#5f6f1e",
    "Berry": "#4653d9",
    "Navy": "#1a2f73",
    "Sky": "#8ccbf7",
    "Ice": "#d5eefb",
    "Aqua": "#5fdbe0",
    "Ocean": "#0c5f80",
}
_LIGHT_FROM = 160  # of 255: the brightness above which dark ink reads better


class Paint(Wire, frozen=True):
    colors: list[str]  # more than one make a gradient
    light: bool


def suit_paint(name: str, suit: Suit) -> Paint:
    """By the log's own name for the suit, if that is a colour; else as the variant has it."""
    for known_as in (name.title(), suit.name.removesuffix(" Reversed").removesuffix(" EA")):
        if known_as in _COLORS:
            return _paint(known_as)
    return _paint(*suit.colors)


def clue_paint(name: str, color: str) -> Paint:
    return _paint(name.title() if name.title() in _COLORS else color)


def _paint(*names: str) -> Paint:
    colors = [color for name in names for color in _COLORS[name].split()]
    return Paint(colors, sum(map(_brightness, colors)) / len(colors) > _LIGHT_FROM)


def _brightness(color: str) -> float:
    red, green, blue = bytes.fromhex(color.removeprefix("#"))
    return 0.299 * red + 0.587 * green + 0.114 * blue  # ITU-R BT.601 luma
