"""Reading along one typed line."""

import json
import re
from functools import lru_cache

from hanabi_logs.formats.notation.remarks import is_mere_remark
from hanabi_logs.formats.pieces import quoted
from hanabi_logs.rules import MalformedLogError

MAX_LINE_LENGTH = 10_000
QUOTED = r'"(?:[^"\\]++|\\.)*+"'
LETTER = r"[^\W\d_]"
REMARK_ADVICE = "; write it as part of the move, or put a # before a mere remark"

_SPACING = re.compile(
    r"(?:[\s,;:.!()\[\]/>*\u2022\u2013\u2014\u2192\u201c\u201d|\u2705\u274c\u2713\u2714\u2717-]|=>)*+"
)
_ONLY_SIGNS = re.compile(r"[^\w?]*+")  # a tick or an emoji
_ASIDE = re.compile(r"[\s)]*+[.!\u2013\u2014-](?P<remark>[^?]*+)")  # after a dash or a full stop
_BEFORE_COMMENT = re.compile(rf'(?:{QUOTED}|".*|(?<=\S)[#/]|[^#/]|/(?!/))*+')


class Cursor:
    """A place in a line. Letter case, spacing and punctuation between words do not count."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    @property
    def rest(self) -> str:
        return self.text[self.at :].strip()

    @property
    def is_done(self) -> bool:
        return self.word_start == len(self.text)

    @property
    def has_only_an_aside(self) -> bool:
        if _ONLY_SIGNS.fullmatch(self.text, self.at):
            return True
        aside = _ASIDE.fullmatch(self.text, self.at)
        return aside is not None and is_mere_remark(aside["remark"], self.text[: self.at])

    @property
    def word_start(self) -> int:
        spacing = _SPACING.match(self.text, self.at)
        return spacing.end() if spacing else self.at

    def take(self, pattern: str) -> re.Match[str] | None:
        """Pass over the pattern, if it comes next."""
        compiled = _compiled(pattern)
        match = compiled.match(self.text, self.word_start)
        if match:
            self.at = match.end()
        return match

    def take_word(self, words: str) -> re.Match[str] | None:
        """As `take`, but not for the mere beginning of a longer word."""
        return self.take(rf"(?:{words})(?!{LETTER})")

    def expected(self, what: str) -> MalformedLogError:
        found = "the line ends" if self.is_done else f"found {quoted(self.text[self.word_start :])}"
        return MalformedLogError(f"expected {what}, but {found}")

    def finish(self, what: str = "the end of the line") -> None:
        if not self.has_only_an_aside:
            error = self.expected(what)
            error.reason += REMARK_ADVICE if _ASIDE.match(self.text, self.at) else ""
            raise error


def check_length(line: str) -> str:
    if len(line) > MAX_LINE_LENGTH:
        raise MalformedLogError(f"a line is past the limit of {MAX_LINE_LENGTH:,} characters")
    return line


def without_comment(line: str) -> str:
    """A comment starts at a # or // that begins a word."""
    kept = _BEFORE_COMMENT.match(line)
    return (kept[0] if kept else line).strip()


def unquoted(text: str) -> str:
    """Text in double quotes is read as JSON reads it; other text stands as it is."""
    if not re.fullmatch(QUOTED, text):
        return text
    try:
        return str(json.loads(text, strict=False)).encode(errors="replace").decode()
    except ValueError:
        return text[1:-1]


@lru_cache(maxsize=512)
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)
