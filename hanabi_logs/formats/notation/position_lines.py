"""Tells a position from a game, and what each of its lines is about."""

import re
from collections.abc import Sequence
from enum import StrEnum

from hanabi_logs.formats.notation.lines import LineKind, TypedLine
from hanabi_logs.formats.notation.words import CARD, POSSESSIVE, STARTS


class Label(StrEnum):
    """What a line of a position tells. The values are the labels that are written."""

    STACKS = "Stacks"
    DISCARDS = "Discards"
    CLUES = "Clues"
    TOKENS = "Clue tokens"  # those in hand, unless another line gives them
    STRIKES = "Strikes"
    LIVES_LEFT = "Lives left"
    CARDS_LEFT = "Cards left"
    DECK = "Deck"
    TURNS_LEFT = "Turns left"
    FIRST = "First"


_LEFT = r"\s+(?:left|remaining|available)"
_COUNTS = {
    Label.CLUES: rf"(?:clues?|hints?|tokens?)(?:{_LEFT})?|(?:clue|hint|info)\s+tokens?{_LEFT}",
    Label.TOKENS: r"(?:clue|hint|info|information)\s*tokens?",
    Label.STRIKES: r"strikes?|bombs?|misplays?",
    Label.LIVES_LEFT: rf"(?:lives|life|fuses?){_LEFT}",
    Label.CARDS_LEFT: (
        rf"cards?(?:{_LEFT})?\s+in\s+(?:the\s+)?deck|(?:cards?|deck){_LEFT}|deck\s+size"
        r"|remaining\s+cards"
    ),
    Label.TURNS_LEFT: rf"(?:turns?|moves?){_LEFT}",
}
_LABELS = {
    Label.STACKS: r"(?:play\s+)?stacks?|piles|fireworks|board|played(?:\s+cards)?",
    Label.DISCARDS: r"discard[\s-]*pile|discard(?:s|ed)?(?:\s+cards)?|trash",
    **_COUNTS,
    Label.DECK: r"deck|draw\s*pile",
    Label.FIRST: (
        r"(?:first|next|current|active|starting)(?:\s+player)?|(?:player\s+)?to\s+(?:move|play|act)"
        r"|mover|turn(?!\W*\d)"
    ),
}
TO_MOVE = (
    rf"(?:is\s+)?to\s+(?:move|play|act|go)|(?:is\s+|moves\s+)?next|is\s+up|{STARTS}"
    r"|(?:on\s+|his\s+|her\s+|their\s+|my\s+)?(?:turn|move)"
)
KNOWS = re.compile(r"(?P<name>.*?\S)\s++(?:knows?|knew)\b(?P<told>.*)", re.IGNORECASE)
QUESTION = re.compile(r"(?:what|which|should|how|who|why|is\s+it|can)\s.*[^\s?]\?$", re.IGNORECASE)

_MOVER = re.compile(
    rf"(?:it(?:{POSSESSIVE}|\s+is)\s+)?(?P<name>[^:]+?)(?:{POSSESSIVE})?\s+(?:{TO_MOVE})\W*$",
    re.IGNORECASE,
)
_NUMBER = r"\d+(?:\.5)?|no|zero|one|two|three|four|five|six|seven|eight"
_NO_COLON = rf"\s+(?=\d|none\b|empty\b|{CARD})"
_LABELLED = {
    part: re.compile(rf"(?:{label})(?:\s*[:=]|\s+[\u2013-]\s|{_NO_COLON})(.*)", re.IGNORECASE)
    for part, label in _LABELS.items()
}
_COUNTED = {
    part: re.compile(rf"({_NUMBER})\s+(?:{label})\W*$", re.IGNORECASE)
    for part, label in _COUNTS.items()
}
_NEXT_PART = re.compile(
    rf"(?:[,;|]|\.\s|(?<=\d)\s(?=\D))\s*+(?=(?:{'|'.join(_LABELS.values())})\s*[:=])"
    rf"|(?:[,;|]|\.\s)\s*+(?=(?:{'|'.join(_COUNTS.values())})\s+\d"
    rf"|(?:{_NUMBER})\s+(?:{'|'.join(_COUNTS.values())})\b)",
    re.IGNORECASE,
)


def parts_of(line: str) -> list[tuple[Label, str]]:
    """What a line tells, with the values as typed. Empty for any other kind of line."""
    spaced = " ".join(line.replace("\t", ": ", ":" not in line).split())
    parts = [_part(text.strip()) for text in _NEXT_PART.split(spaced)]
    return [part for part in parts if part] if all(parts) else []


def tells_of_stacks(line: str) -> bool:
    return bool(_LABELLED[Label.STACKS].match(line))


def is_position(lines: Sequence[TypedLine]) -> bool:
    """It has stacks and no move. Below the hands, empty stacks are only those of a new game."""
    stacks = next((index for index, line in enumerate(lines) if tells_of_stacks(line.text)), None)
    if stacks is None:
        return False
    hands = (
        i for i, line in enumerate(lines) if line.kind is LineKind.HAND and not _is_known(line)
    )
    first_hand, text = next(hands, len(lines)), lines[stacks].text
    has_cards = bool(re.search(rf"\b{CARD}", re.sub(r"\s*[:=]\s*", " ", text), re.IGNORECASE))
    is_at_the_top = stacks < first_hand and text.lower().startswith("stack")
    later = lines[min(stacks, first_hand) :]
    has_a_move = any(line.kind is LineKind.MOVE and not _is_known(line) for line in later)
    return (has_cards or is_at_the_top) and not has_a_move


def _is_known(line: TypedLine) -> bool:
    return bool(parts_of(line.text) or KNOWS.match(line.text) or QUESTION.match(line.text))


def _part(text: str) -> tuple[Label, str] | None:
    for patterns in (_LABELLED, _COUNTED):
        for part, pattern in patterns.items():
            if found := pattern.match(text):
                return part, found[1].strip()
    mover = _MOVER.match(text)
    return (Label.FIRST, mover["name"]) if mover and not QUESTION.match(text) else None
