"""The `Key: value` lines that set a table up."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from difflib import get_close_matches
from typing import Any

from hanabi_logs.formats.notation.cursor import QUOTED, Cursor, unquoted
from hanabi_logs.formats.pieces import MAX_SUIT_NAME, in_utc, quoted
from hanabi_logs.rules import (
    NO_VARIANT,
    Clock,
    MalformedLogError,
    Rules,
    UnsupportedVariantError,
    parse_variant,
)
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

# The words of each house rule; the first are those written.
RULE_WORDS = {
    "empty_clues": ("empty clues", "empty hints"),
    "discard_at_max_clues": ("discard at max clues", "discard at 8", "discard at 8 clues"),
    "keep_score_on_loss": ("keep score on loss", "keep score"),
    "deck_plays": ("deck plays", "bottom deck blind plays"),
    "card_cycle": ("card cycle", "card cycling"),
    "all_or_nothing": ("all or nothing",),
    "speedrun": ("speedrun",),
    "old_rules": ("old rules",),
}

_HEADER = re.compile(r"(?P<key>[^\W\d_][\w\s-]{0,30}):(?P<value>.*)")
_PLAYERS_WITHOUT_COLON = re.compile(r"(?P<key>players)[\s=\u2013-]+(?P<value>.*,.*)", re.IGNORECASE)
_LIST_ITEM = re.compile(rf"\s*+({QUOTED}(?=\s*(?:[,;\t]|$))|[^,;\t]+)")
_VARIANT_NICKNAMES = {
    **dict.fromkeys(("None", "Base", "Normal", "Standard", "Classic"), NO_VARIANT),
    "Black Powder": "Black Powder (6 Suits)",
}
_SMALL_WORDS = {" Or ": " or ", " And ": " and ", " In A ": " in a ", "Rgb": "RGB"}
# What the sixth suit adds to the variant's name. Teal, the plain sixth suit, adds nothing.
_SIXTH_SUITS = {
    r"(?:own colou?r\W+)?(?:5|five) cards(?:\W+own colou?r)?": "Black",
    r"(?:(?:10|ten) cards\W+)?(?:every|all) colou?rs?(?:\W+(?:10|ten) cards)?|rainbow": "Rainbow",
    r"(?:(?:10|ten) cards\W+)?own colou?r(?:\W+(?:10|ten) cards)?": "",
}


@dataclass
class Headers:
    """What the header lines have said."""

    players: tuple[str, ...] = ()
    lists_players: bool = False  # else the opening hands gave them
    variant: str | None = None
    sixth_suit: str | None = None
    black_powder: bool = False
    suit_names: tuple[str, ...] = ()
    rules: dict[str, Any] = field(default_factory=dict)  # fields of `Rules`
    hand_size: int | None = None
    first: str | None = None
    usual_first: str | None = None  # from above an earlier game; a named first move outweighs it
    opening_lines: list[str] = field(default_factory=list)  # all above the first move
    newest_first: bool = True
    played_at: datetime | None = None
    source_id: str | None = None
    seed: str | None = None
    clock: Clock | None = None

    def read(self, key: str, value: str) -> None:
        """Take in a line, split by `split_header`, whose key is one of `SETUP_KEYS`."""
        if key in ("rules", "houserules", "options"):
            named = _house_rules(value)  # `Rules: none` takes back those above an earlier game
            self.rules |= dict.fromkeys(named or RULE_WORDS, bool(named))
        elif key in _COUNTS:
            self.rules[_COUNTS[key]] = _count(value)
        else:
            name, parse = _FIELDS[key]
            setattr(self, name, parse(value))

    def inherit(self, key: str, value: str, own_keys: Collection[str]) -> None:
        """As `read`, for a header above an earlier game. It comes before the game's own."""
        if key == "first":
            self.usual_first = value
        elif key not in _CARD_KEYS or _CARD_KEYS.isdisjoint(own_keys):
            self.read(key, value)

    @property
    def table_rules(self) -> Rules:
        usual = STANDARD_HAND_SIZE.get(len(self.players), 0)
        extra_cards = 0 if self.hand_size is None else self.hand_size - usual
        return Rules(variant=self.variant_name, extra_cards=extra_cards, **self.rules)

    @property
    def variant_name(self) -> str:
        if self.sixth_suit is None and not self.black_powder:
            return self.variant or NO_VARIANT
        if self.variant not in (None, NO_VARIANT):
            raise MalformedLogError("give either Variant, or Sixth suit and Black Powder")
        parts = [self.sixth_suit, "Black Powder" if self.black_powder else None]
        suits = f"{5 + sum(part is not None for part in parts)} Suits"
        return f"{' & '.join(filter(None, parts))} ({suits})" if any(parts) else suits


def split_header(line: str) -> tuple[str, str]:
    """The key, in lower case without spaces, and the value. The key is empty for other lines."""
    header = _HEADER.fullmatch(line) or _PLAYERS_WITHOUT_COLON.fullmatch(line)
    if not header:
        return "", line
    return re.sub(r"[\s_-]", "", header["key"].lower()), header["value"].strip()


def close_key(line: str) -> str | None:
    """The header that a line's label is probably a slip for."""
    close = get_close_matches(split_header(line)[0], SETUP_KEYS, n=1, cutoff=0.75)
    return close[0] if close else None


def advice_on(line: str) -> str:
    """What to add to the error for a line near the top that could not be read."""
    key = split_header(line)[0]
    if close := close_key(line):
        return f"; did you mean {close.title()}?"
    is_prose = line and (key or not re.search(r"\b(?:plays|discards|clues|holds)\b", line.lower()))
    return "; if the line is a title or a remark, begin it with #" if is_prose else ""


def _names(value: str) -> tuple[str, ...]:
    """Separated by commas or, where there are none, by spaces."""
    names = [name.strip() for name in _LIST_ITEM.findall(value)]
    if len(names) == 1:
        names = [name for name in re.findall(rf"{QUOTED}|\S+", value) if name not in ("and", "&")]
    elif names and not names[-1].startswith('"'):
        names[-1:] = filter(None, re.split(r"(?:^| )(?:and|&) ", names[-1]))
    return tuple(map(unquoted, names))


def _players(value: str) -> tuple[str, ...]:
    """A number names nobody, and leaves the seats to the opening hands."""
    return () if value.isdecimal() else _names(value)


def _suit_names(value: str) -> tuple[str, ...]:
    names = _names(value)
    if any(len(name) > MAX_SUIT_NAME for name in names):
        raise MalformedLogError(f"a suit's name has at most {MAX_SUIT_NAME} characters")
    return tuple(name.title() if name.islower() and '"' not in value else name for name in names)


def _variant(value: str) -> str:
    spaced = " ".join(re.sub(r"([(&])", r" \1", unquoted(value)).replace("&", "& ").split())
    name = spaced.title().replace("( ", "(").replace(" )", ")").replace("Colour", "Color")
    for capitalised, word in _SMALL_WORDS.items():
        name = name.replace(capitalised, word)
    try:
        return parse_variant(_VARIANT_NICKNAMES.get(name, name)).name
    except UnsupportedVariantError:
        return parse_variant(unquoted(value)).name


def _sixth_suit(value: str) -> str | None:
    for pattern, part in _SIXTH_SUITS.items():
        if re.fullmatch(pattern, value, re.IGNORECASE):
            return part
    if value.lower() in ("no", "none"):
        return None
    raise Cursor(value).expected("'own colour', 'own colour, 5 cards' or 'every colour'")


def _either(true: str, false: str) -> Callable[[str], bool]:
    def parse(value: str) -> bool:
        if value.lower() not in (true, false):
            raise Cursor(value).expected(f"{true} or {false}")
        return value.lower() == true

    return parse


def _house_rules(value: str) -> list[str]:
    by_words = {words.replace(" ", ""): rule for rule, ways in RULE_WORDS.items() for words in ways}
    rules = []
    for item in filter(None, map(str.strip, re.split("[,;]", value))):
        words = re.sub(r"[\W_]", "", item.lower())
        if words in by_words:
            rules.append(by_words[words])
        elif words != "none":
            known = ", ".join(ways[0] for ways in RULE_WORDS.values())
            raise Cursor(item).expected(f"a house rule ({known})")
    return rules


def _count(value: str) -> int:
    if not re.fullmatch(r"\d{1,4}", value):
        raise Cursor(value).expected("a number")
    return int(value)


def _clock(value: str) -> Clock:
    if not (seconds := re.fullmatch(r"(\d{1,9})\s*\+\s*(\d{1,9})", value)):
        raise Cursor(value).expected("the seconds at the start and for each turn, as in 120 + 20")
    return Clock(int(seconds[1]), int(seconds[2]))


def _date(value: str) -> datetime:
    try:
        return in_utc(datetime.fromisoformat(value.upper().replace("/", "-")))
    except ValueError:
        raise MalformedLogError(
            f"expected a date with the year first, such as 2026-03-06 or 2026-03-06 19:30, "
            f"but found {quoted(value)}"
        ) from None


_COUNTS = {"cluetokens": "clue_tokens", "clues": "clue_tokens", "lives": "lives"}
_FIELDS: dict[str, tuple[str, Callable[[str], object]]] = {
    "players": ("players", _players),
    "variant": ("variant", _variant),
    "sixthsuit": ("sixth_suit", _sixth_suit),
    "blackpowder": ("black_powder", _either("yes", "no")),
    **dict.fromkeys(("suits", "colors", "colours"), ("suit_names", _suit_names)),
    "handsize": ("hand_size", _count),
    "first": ("first", str),
    "newcards": ("newest_first", _either("left", "right")),
    "date": ("played_at", _date),
    "id": ("source_id", unquoted),
    "seed": ("seed", unquoted),
    "clock": ("clock", _clock),
}
_CARD_KEYS = frozenset({"variant", "sixthsuit", "blackpowder", "suits", "colors", "colours"})
SETUP_KEYS = frozenset({"rules", "houserules", "options", *_COUNTS, *_FIELDS})
