"""What kind of line this is, told without knowing the players or the suits."""

import re
from enum import Enum, auto
from typing import NamedTuple

from hanabi_logs.formats.notation.cursor import QUOTED, unquoted, without_comment
from hanabi_logs.formats.notation.headers import SETUP_KEYS, close_key, split_header
from hanabi_logs.formats.notation.remarks import gives_a_direction
from hanabi_logs.formats.notation.words import (
    CARD,
    DRAWS,
    HOLDS,
    MOVE_VERBS,
    POSSESSIVE,
    SHORT_CARD,
    STARTS,
    TURN_NUMBER,
)


class LineKind(Enum):
    HEADER = auto()
    HAND = auto()
    MOVE = auto()
    DECK = auto()
    PILE = auto()  # the stacks, the discards or the strikes, which the moves already give
    SCORE = auto()
    HEADING = auto()  # `Moves:`, `Round 2`, `Game over`
    OTHER = auto()


class TypedLine(NamedTuple):
    number: int
    text: str
    kind: LineKind


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


_CLOCK = r"\[?\d\d?:\d\d(?::\d\d)?\]?\s++(?=\D)"
_BULLET = _words(rf"^(?:{_CLOCK}|[-*+>\u2022\u00b7\u2013\u2014\u25e6\u25aa]++\s*+|\[[ x]\]\s++)+")
_BOLD_LABEL = _words(r"^(\*\*|__)(.{1,60}?)\1")
# Elsewhere a # begins a comment.
_HASH_AS_SLOT = _words(
    rf"(?:\b(?:{MOVE_VERBS}|slots?|cards?|his|her|their|my|from|on|in|at|and)\s+|\()#(?=\d\b)"
    rf"|\s#(?=\d\s*+(?:$|[,)&#]|(?:and|{DRAWS})\b))"
)
_NOTE = _words(r"^[^#]*\bnotes?\b")
_HASH_AS_TURN = _words(r"^\s*#(?=\d+\b)")
_SPELLED_CARD = r"(?:[a-z]++[\s-]?){1,2}(?:\d|(?:one|two|three|four|five)\b)"
# How a hand begins, whatever the suits are called.
_CARD_LIKE = (
    rf"\?|[a-z]\d|\d[a-z]\b|[a-z]s\b|(?:{CARD}\W*){{2}}|{_SPELLED_CARD}\W*(?:{_SPELLED_CARD}|\?)"
)
_HAND = _words(
    rf"(?P<label>{QUOTED}|[^:\n]{{1,60}}?)(?:\s*+:|\s++(?:{HOLDS}|is(?:\s+now)?)\b:?)"
    rf"(?P<cards>[\s\[(]*+(?:{_CARD_LIKE}).*)"
)
_HAND_WITHOUT_COLON = _words(
    rf"(?P<label>[^:\n]{{1,60}}?)[\s=>\u2013\u2014\u2192-]++"
    rf"(?P<cards>[\[(]?(?:(?:{SHORT_CARD}|\?)[^\w?]*+){{3,}})$"
)
_HAND_WORDS = r"(?:(?:starting|opening|initial|final|current)\s+)?(?:hand|cards)"
_AROUND_A_NAME = (
    _words(rf"^(?:{TURN_NUMBER})\s*"),
    _words(rf"^{_HAND_WORDS}\s+(?:of\s+|for\s+|\(|(?=\D))"),
    _words(r"^(?:player|seat|p)\s*\d\s*[(-]\s*(?=\w)"),
    _words(rf"(?:{POSSESSIVE})?\s+{_HAND_WORDS}(?:\s+(?:is|was|are|were))?$|{POSSESSIVE}$"),
    _words(r"\s*\([^()]*\)$|\)$"),
)
_NO_NAME = _words(
    rf"\b(?:{MOVE_VERBS}|draws?|drawn|drew|notes?|hands?|cards?|deck|pile|stock|stacks?|board|table"
    r"|fireworks?|trash|score|strikes?|tokens?|remaining|left|rest|top|next|stopped|order|deal"
    r"|starting|opening|initial|final|unknown|undrawn|key|legend|example|missing|lost|total"
    r"|round|turn|library|bottom|upcoming|unseen|others|spare|extras?|reserve|supply|box)\b"
)
_MOVE = _words(rf"(?:.{{0,60}}?[\s:])?(?:{MOVE_VERBS})(?![a-z])")
_SHORT_MOVE = _words(
    rf"(?:(?:{TURN_NUMBER})\s*)?[^\W\d]\w*+(?::?\s+(?:[pd]\s?\d|[pdch]\s+\w)|\s*(?:-*>|\u2192))"
)
_GIVER_TO_RECEIVER = _words(r"\w\s*(?:-+>|\u2192)\s*\w")
_SHORT_MOVE_AFTER_COLON = _words(rf":\s*+[pd]\d\W*(?:$|{DRAWS})")
_ENDS_A_LABEL = (
    r"(?:\s*\((?![^()]*(?:(?<!to\s)bottom|revers|last))[^()]*\))?"
    r"\s*(?:$|[:=-]|\s(?:is|was|has|holds)\b|\s(?=\?|[a-z]\d))"
)
DECK_LABEL = _words(
    r"(?:(?:the|top|rest|of|remaining|undrawn|cards|left|in)\s+)*"
    r"(?:deck|stock|(?:draw(?:ing)?[\s-]*)?pile|draw[\s-]*(?:deck|stack)"
    rf"|(?:remaining|undrawn|next)(?:\s+cards)?|cards\s+left|draw\s+order)(?:\s+order)?{_ENDS_A_LABEL}"
)
_PILE_LABEL = _words(
    r"(?:final\s+)?(?:(?:discard[\s-]*pile|trash|stacks|piles|fireworks|board|table"
    r"|strikes|bombs|(?:clues|tokens|lives)\s+left|comments?|remarks?|notes?(?=\s*:\s*\D))\s*:"
    rf"|(?:discards|discarded|played)(?:\s+cards)?\s*:(?=\W*(?:$|none|empty|{CARD}\W+{CARD})))"
)
SCORE = _words(
    r"(?:(?:game\s+over|the\s+end|(?:the\s+)?(?:game\s+)?end(?:s|ed)?(?:\s+with\s+an?)?)\W+)?"
    r"(?:(?:(?:our|the|final|end|total|team)\s+)*(?:score|result|points|total|final)"
    r"(?:\s+(?:is|was|of))?|we\s+(?:scored|got|made|(?:finished|ended)\s+(?:on|with|at))"
    r"|(?=\d+\s*(?:points|pts|/\s*\d)))"
    r"[\s:=]*(?:-\s+)?(?P<score>-?\d{1,2})(?!\d|:\d)(?!\W*\w+\s+(?:plays|discards|clues))"
)
_HEADING = _words(
    rf"(?:(?:the\s+)?(?:{_HAND_WORDS}s?(?:\W+(?:from\s+)?left\s+to\s+right)?|deal|set[\s-]?up|moves|turns|actions|log|start|end|done"
    r"|gg|game\s+(?:log|over|ends|start)|end\s+of\s+(?:the\s+)?game|(?:last|final)\s+round)"
    r"|(?:good\s+game|well\s+played|(?:result\W+)?we\s+(?:won|lost))(?:,?\s+(?:all|everyone|team))?"
    r"|(?:round|turn|game)\s*\d+)\W*$|\W+$"
    rf"|(?!.*\b(?:{MOVE_VERBS})\b).{{1,40}}\s(?:{STARTS})\W*$"
)
_WHEN_PLAYED = _words(r"\b(?:game|hanabi|we)\s+played\b(?=.*\d{4})|\bplayed\s+(?:on|at)\b")
_SAYS_MORE_THAN_A_TITLE = _words(
    rf"\b(?:{CARD}\W*){{2}}|\b(?:{MOVE_VERBS}|holds)\b.*(?:\d|\?)|\b(?:plays|discards|clues|hints)\b"
    r"|\b(?:lives|tokens|hand\s+size|slots?)\b"
    r"|^(?:variant|sixth\s+suit|black\s+powder|house\s+rules?)\b"
)


def tidied(line: str, *, hash_is_turn: bool = False) -> str:
    """Without its bullet, its comment and the marks that make a label bold."""
    line = line.removeprefix("\ufeff").strip()
    if hash_is_turn:
        line = _HASH_AS_TURN.sub("", line)
    if "#" in line and _MOVE.match(without_comment(line)) and not _NOTE.search(line):
        line = _HASH_AS_SLOT.sub(lambda found: f"{found[0][:-1]}slot ", line)
    line = _BOLD_LABEL.sub(r"\2", without_comment(line))
    return _BULLET.sub("", _BOLD_LABEL.sub(r"\2", re.sub(r"^[-*+]\s+", "", line)))


def kind_of(line: str) -> LineKind:
    if split_header(line)[0] in SETUP_KEYS:
        return LineKind.HEADER
    for pattern, kind in (
        (DECK_LABEL, LineKind.DECK),
        (_PILE_LABEL, LineKind.PILE),
        (SCORE, LineKind.SCORE),
        (_HEADING, LineKind.HEADING),
    ):
        if pattern.match(line):
            return kind
    if split_hand(line):
        return LineKind.HAND
    return LineKind.MOVE if _MOVE.match(line) or _SHORT_MOVE.match(line) else LineKind.OTHER


def split_hand(line: str) -> tuple[str, str] | None:
    """The holder, as a line may name them, and the cards. None unless the label is a name."""
    labelled = _HAND.match(line)
    hand = labelled or _HAND_WITHOUT_COLON.match(line)
    if not hand or _MOVE.match(hand["cards"].partition("(")[0]):
        return None
    if _SHORT_MOVE_AFTER_COLON.match(line, hand.end("label")):  # `p1` alone is no purple card
        return None
    name = hand["label"]
    if gives_a_direction(name.partition("(")[2]):  # `Alice (oldest first): ...`
        return None
    if unquoted(name) != name:
        return name, hand["cards"]
    for around in _AROUND_A_NAME:
        name = around.sub("", name)
    if _GIVER_TO_RECEIVER.search(name):
        return None
    # Without a colon, a mistyped verb would pass for a surname.
    has_stray_word = not labelled and any(word.islower() for word in name.split()[1:])
    if not name or has_stray_word or _NO_NAME.search(name):
        return None
    return "Me" if name.lower() == "my" else name, hand["cards"]


def may_be_title(line: str) -> bool:
    """Whether passing over it loses no card, move or setting, even a mistyped one."""
    says_more = _SAYS_MORE_THAN_A_TITLE.search(_WHEN_PLAYED.sub("", line))
    return not (close_key(line) or says_more or gives_a_direction(line))
