"""Patterns for the words of a typed game that are the same at every table."""

import re

HOLDS = r"holds?|has|have|had|holding|(?:starts?|started|begins)\s+with|(?:is|was)\s+dealt"
PLAYS = r"(?:blind[\s-]*)?play(?:s|ed)?|tries(?:\s+to\s+play)?"
MISPLAYS = r"mis-?play(?:s|ed)?|bomb(?:s|ed)?|strikes\s+with|fail(?:s|ed)\s+to\s+play"
DISCARDS = r"discard(?:s|ed)?|disc?|(?:throws|threw)(?:\s+(?:away|out))?|dumps|tosses|trashes"
CLUES = r"clue[sd]?|hint(?:s|ed)?|tells?|told|gives?|gave|informs|shows|says\s+to|points\s+out"
MOVE_VERBS = f"{PLAYS}|{MISPLAYS}|{DISCARDS}|{CLUES}"
DRAWS = (
    r"(?:(?:and|then|he|she|they|&|\+)\s*){0,3}"
    r"(?:draws?|drew|drawing|dr|gets?|got|pick(?:s|ed)\s+up|takes|new\s+card(?:\s+is)?"
    r"|replace[sd]\s+(?:it\s+)?(?:by|with))"
)
STARTS = (
    r"starts|started|begins|began|leads|opens|(?:to|will)\s+(?:start|begin)"
    r"|(?:go(?:es)?|went|is|was|moves|moved)\s+first"
)
ARROW = r"\s*(?:[-=]+>|\u2192)\s*"
# A bare number before a verb may be meant as a seat, so it is not passed over.
TURN_NUMBER = rf"(?:(?:turn|move)\s*|t)?\d+(?:\s*[.):](?=\D)|(?=\s++(?!{MOVE_VERBS})))"
POSSESSIVE = r"['\u2019]s?"
WHOSE = "his|her|their|my|your|the"

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NUMBER = rf"\d|(?:{'|'.join(NUMBERS)})(?![a-z])"
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
ORDINAL = rf"\d(?:st|nd|rd|th)|{'|'.join(ORDINALS)}"
SLOT_WORD = r"slots?|cards?|positions?|pos|number|no"

SHORT_CARD = r"(?:[a-z]\d|\d[a-z](?![a-z]))"
COLORS = "red|yellow|green|blue|white|purple|black|multi|rainbow"
CARD = rf"(?:{SHORT_CARD}|(?:{COLORS})[\s-]?(?:{NUMBER})|\d\s(?:{COLORS}))"


def any_word(words: str) -> re.Pattern[str]:
    """Finds one of these as a whole word, in any letter case."""
    return re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE)


def number_of(word: str) -> int:
    """`3`, `three`, `3rd` or `third`."""
    if word[0].isdecimal():
        return int(word[0])
    # Turkish has letters that match an i in a pattern, and do not fold to one.
    return (NUMBERS | ORDINALS)[word.casefold().replace("\u0131", "i").replace("\u0307", "")]
