"""The conventions of a reviewed game as plain text, each with its level, turns and link."""

from collections import defaultdict
from collections.abc import Iterator
from textwrap import fill

from hanabi_logs.conventions.profiles import TABLE
from hanabi_logs.review import Review
from hanabi_logs.review.voice.conventions import convention_words

_INDENT = "  "


def conventions_text(review: Review, width: int) -> Iterator[str]:
    """Those that explain a move and those that a mistake broke, the lowest level first."""
    if review.judgement.conventions == TABLE:
        return
    used, broken = defaultdict[str, list[int]](list), defaultdict[str, list[int]](list)
    for turn, analysis in enumerate(review.turns):
        if analysis.convention:
            used[analysis.convention].append(turn)
    for finding in review.findings:
        if finding.convention:
            broken[finding.convention].append(finding.turn)
    words = {name: convention_words(name) for name in (*used, *broken)}
    if words:
        yield ""
        yield "The conventions behind the moves"
    for name in sorted(words, key=lambda name: (words[name].level or 0, words[name].title)):
        turns = [_turns("", used[name]), _turns("broken on ", broken[name])]
        line = f"{words[name]}: {'; '.join(filter(None, turns))}"
        yield fill(line, width, initial_indent=_INDENT, subsequent_indent=_INDENT * 2)
        if link := words[name].link:
            yield _INDENT * 2 + link


def _turns(lead: str, turns: list[int]) -> str:
    return f"{lead}turn{'s' * (len(turns) > 1)} {', '.join(map(str, turns))}" if turns else ""
