"""Tells a mere remark, which is passed over, from words that may change what the line means."""

import re

from hanabi_logs.formats.notation.words import (
    CLUES,
    COLORS,
    DISCARDS,
    MISPLAYS,
    NUMBER,
    ORDINAL,
    PLAYS,
    STARTS,
    any_word,
)

_DIRECTION = any_word(
    r"(?:left|right)(?:[\s-]?most)?|newest|oldest|backwards?|revers\w+|mirror\w*|rtl"
    r"|other\s+(?:way|end|side)|(?:from|at|on)\s+the\s+(?:end|back|front)"
    r"|far\s+(?:end|side)|r\W+(?:to\W+)?l|count(?:ing|ed)\s+from|zero|index\w*|by\s+age"
)
_MOVE = any_word(
    rf"{PLAYS}|{MISPLAYS}|{DISCARDS}|{CLUES}|(?:mis)?playing|discarding|cluing|hinting"
    r"|thrown?|dumped|tossed|trashed|binned|ditche[sd]|chuck(?:s|ed)|scrapped|bins"
    r"|(?:in|on|into|onto|to)\s+the\s+(?:trash|bin|pile|stack|table)|^\W*[dp]\W*$"
    r"|draws?|drew|drawn|pick(?:s|ed)\s+up|pass(?:es|ed)|skip(?:s|ped)?|stop(?:s|ped)|quits?"
)
_VERB = any_word(f"{PLAYS}|{DISCARDS}|{CLUES}")
_SLOT = any_word(
    rf"slots?|positions?|pos|{ORDINAL}|last|middle|chop|deck|top|bottom|next\s+to"
    r"|(?:other|next|previous|new|old|wrong|different)\s+(?:card|one)"
)
_RESULT = any_word(
    r"fail(?:s|ed)?|strikes?|struck|boom|success\w*|fits?|fitted|work(?:s|ed)?|life|fuse|unplayable"
)
_CORRECTION = any_word(
    r"actually|meant|i\s+mean|correction|typo|instead|or\s+rather|make\s+(?:that|it)|twice|x\d"
    r"|undo(?:ne)?|undid|(?:takes?|took|taken)\s+(?:\w+\s+)?back|scratch\s+that|ignore|cancel\w*"
    r"|delete|never\s+happened|out\s+of\s+turn|wrong\s+(?:line|order|player|colou?r|number)"
)
_MORE_COLORS = r"teal|pink|brown|orange|gr[ae]y|violet"
_VALUE = any_word(rf"[^\W\d]*+\d\w*|(?:two|three|four|five|{COLORS}|{_MORE_COLORS})s?|ones")

# Phrases that hold such words, and yet say nothing of the move.
_HARMLESS = any_word(
    rf"left[\s-]to[\s-]right|newest\s+(?:card\s+)?first|{STARTS}|at\s+last|last\s+(?:round|turn|copy)"
    r"|(?:all|quite|that\W?s)\s+right|right\s+(?:call|choice|away)|(?:good|nice|team)\s+work"
    rf"|(?:(?:{NUMBER})\d?|no|last)\s+(?:clue\s+)?(?:clues?|hints?|tokens?|cards?)\s+(?:left|remain\w*)"
    r"|(?:\d+|no|last|a|out\s+of)\s+(?:clues|hints|(?:clue\s+)?tokens?)|clue\s+back|\d+\s+clue"
    r"|\d+\s*(?:s|secs?|seconds?|mins?|minutes?|points?|pts|%)|\d\d?:\d\d|(?:turn|round)\s+\d+"
    r"|(?:lucky|unlucky|good|bad|nice|great|what\s+a)\s+draw|well\s+played|[2-5]\s+(?:save|stall)"
)
# What follows these is the reason for the move, and may well name other cards.
_A_REASON = re.compile(
    r"\W*(?:(?:a|to)\s+)?(?:sav(?:es?|ing)|protect\w*|hop\w+|finess\w+|bluff\w*|prompt\w*|because"
    r"|since|waiting|sets?\s+up|setting\s+up|thought|thinking|expect\w+|need\w*|for\s+the|stall\w*)\b",
    re.IGNORECASE,
)
# `nice play` or `a save clue` only says again which kind of move the line makes.
_NOUNS_BY_VERB = (
    (any_word(CLUES), any_word(r"(?:play\s+)?(?:clue|hint)")),
    (any_word(f"{PLAYS}|{MISPLAYS}"), any_word(r"(?<=\w[\s-])play")),
    (any_word(DISCARDS), any_word(r"(?<=\w\s)discard")),
)
_VERB_WITHIN = 200  # characters of a line
_OR_ELSE = any_word(r"not|no|or|really|was\s+a")


def is_mere_remark(remark: str, move: str) -> bool:
    """`move` is the rest of its line. In doubt the answer is no, so the line is refused."""
    text = _HARMLESS.sub(" ", remark)
    for verb, noun in _NOUNS_BY_VERB:
        if verb.search(move, endpos=_VERB_WITHIN) and not _OR_ELSE.search(text):
            text = noun.sub(" ", text)
    if any(words.search(text) for words in (_MOVE, _SLOT, _DIRECTION, _RESULT, _CORRECTION)):
        return False
    return not _VALUE.search(text) or bool(_A_REASON.match(text) and not _OR_ELSE.search(text))


def gives_a_direction(text: str) -> bool:
    """Whether it may say that hands are written, or slots counted, from the other end."""
    return bool(_DIRECTION.search(_HARMLESS.sub(" ", text)))


def has_a_move(remark: str) -> bool:
    """Whether it may hold a move of its own, or another than the one that its line makes."""
    return bool(_VERB.search(remark))
