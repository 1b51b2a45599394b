"""What the menus offer for setting a table up."""

from hanabi_logs.conventions import PROFILE_NAMES
from hanabi_logs.conventions.profiles import BASICS, BGA, HGROUP, TABLE

USUAL_VARIANTS = (
    "No Variant",
    "6 Suits",
    "Black (6 Suits)",
    "Rainbow (6 Suits)",
    "Black Powder (6 Suits)",
    "Rainbow & Black Powder (7 Suits)",
)
_TITLES = {TABLE: "None written (table)", BASICS: "The basics", BGA: "Board Game Arena's"}
PROFILE_TITLES = {
    name: _TITLES.get(name) or name.replace(f"{HGROUP}-", "H-Group, level ")
    for name in PROFILE_NAMES
}
