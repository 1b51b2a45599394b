"""The night as plain text, for a chat or a terminal."""

from collections.abc import Iterator
from enum import Enum, auto

from hanabi_logs.engine.words import position_rows
from hanabi_logs.views.ledger_text import POSITION_KEY
from hanabi_logs.views.night import story
from hanabi_logs.views.night.story import Night, Spot
from hanabi_logs.wording import printable


class LineRole(Enum):
    """What a line is, so that each medium can set it in its own way."""

    HEADING = auto()
    TEXT = auto()
    ITEM = auto()
    DETAIL = auto()  # of the item above
    POSITION = auto()  # a row of one, which needs a font of fixed width
    LINK = auto()


def night_lines(night: Night) -> Iterator[tuple[LineRole, str]]:
    yield LineRole.HEADING, night.title
    yield LineRole.TEXT, " ".join([night.summary, *night.caveats])
    for result in night.results:
        facts = f" ({'; '.join(result.facts)})" if result.facts else ""
        yield LineRole.ITEM, f"- {result.spot}: {result.score} of {result.perfect_score}{facts}"
    if night.has_ledger:
        yield from _moments(night)
        yield from _coaching(night)


def chat_text(night: Night) -> str:
    """It leaves the positions out, as a chat's font would not line them up."""
    starts = {LineRole.HEADING: "\n", LineRole.DETAIL: "   ", LineRole.LINK: "   "}
    lines = (
        starts.get(part, "") + printable(" ".join(text.split()))
        for part, text in night_lines(night)
        if part is not LineRole.POSITION
    )
    return "\n".join(lines).strip()


def _moments(night: Night) -> Iterator[tuple[LineRole, str]]:
    yield LineRole.HEADING, story.MOMENTS
    if not night.moments:
        yield LineRole.TEXT, story.NO_MOMENTS
    for place, moment in enumerate(night.moments, 1):
        yield LineRole.ITEM, f"{place}. {moment.spot}: {moment.heading} ({moment.verdict})"
        yield LineRole.DETAIL, moment.text
        yield from ((LineRole.DETAIL, f"{story.COMMENT} {text}") for text in moment.comments)
        before = moment.after.at(moment.after.turn - 1)
        yield from ((LineRole.POSITION, row) for row in position_rows(before))
        yield from _link(moment.spot)
    if night.moments:
        yield LineRole.POSITION, POSITION_KEY


def _coaching(night: Night) -> Iterator[tuple[LineRole, str]]:
    yield LineRole.HEADING, story.LESSONS
    for lesson in night.lessons:
        example = f" ({lesson.spot})" if lesson.spot else ""
        yield LineRole.ITEM, f"- {lesson.player}: {lesson.heading}{example}. {lesson.text}"
    yield LineRole.HEADING, story.PLAYS
    if not night.plays:
        yield LineRole.TEXT, story.NO_PLAYS
    for play in night.plays:
        yield LineRole.ITEM, f"- {play.heading} ({play.spot}). {play.text}"


def _link(spot: Spot) -> Iterator[tuple[LineRole, str]]:
    """Only for a downloaded game. A link that holds the whole game would swamp a message."""
    if spot.game.server and (url := spot.site_url()):
        yield LineRole.LINK, url
