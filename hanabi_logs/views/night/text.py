"""The night as plain text, for a chat or a terminal."""

from collections.abc import Iterator
from enum import Enum, auto

from hanabi_logs.engine.words import position_rows
from hanabi_logs.views.ledger_text import POSITION_KEY
from hanabi_logs.views.night import story
from hanabi_logs.views.night.story import Night, Spot
from hanabi_logs.wording import printable


class Part(Enum):
    """What a line is, so that each medium can set it in its own way."""

    HEADING = auto()
    TEXT = auto()
    ITEM = auto()
    DETAIL = auto()  # of the item above
    POSITION = auto()  # a row of one, which needs a font of fixed width
    LINK = auto()


def night_lines(night: Night) -> Iterator[tuple[Part, str]]:
    yield Part.HEADING, night.title
    yield Part.TEXT, " ".join([night.summary, *night.caveats])
    for result in night.results:
        facts = f" ({'; '.join(result.facts)})" if result.facts else ""
        yield Part.ITEM, f"- {result.spot}: {result.score} of {result.perfect_score}{facts}"
    if night.has_ledger:
        yield from _moments(night)
        yield from _coaching(night)


def chat_text(night: Night) -> str:
    """It leaves the positions out, as a chat's font would not line them up."""
    starts = {Part.HEADING: "\n", Part.DETAIL: "   ", Part.LINK: "   "}
    lines = (
        starts.get(part, "") + printable(" ".join(text.split()))
        for part, text in night_lines(night)
        if part is not Part.POSITION
    )
    return "\n".join(lines).strip()


def _moments(night: Night) -> Iterator[tuple[Part, str]]:
    yield Part.HEADING, story.MOMENTS
    if not night.moments:
        yield Part.TEXT, story.NO_MOMENTS
    for place, moment in enumerate(night.moments, 1):
        yield Part.ITEM, f"{place}. {moment.spot}: {moment.heading} ({moment.verdict})"
        yield Part.DETAIL, moment.text
        yield from ((Part.DETAIL, f"{story.COMMENT} {text}") for text in moment.comments)
        before = moment.after.at(moment.after.turn - 1)
        yield from ((Part.POSITION, row) for row in position_rows(before))
        yield from _link(moment.spot)
    if night.moments:
        yield Part.POSITION, POSITION_KEY


def _coaching(night: Night) -> Iterator[tuple[Part, str]]:
    yield Part.HEADING, story.LESSONS
    for lesson in night.lessons:
        example = f" ({lesson.spot})" if lesson.spot else ""
        yield Part.ITEM, f"- {lesson.player}: {lesson.heading}{example}. {lesson.text}"
    yield Part.HEADING, story.PLAYS
    if not night.plays:
        yield Part.TEXT, story.NO_PLAYS
    for play in night.plays:
        yield Part.ITEM, f"- {play.heading} ({play.spot}). {play.text}"


def _link(spot: Spot) -> Iterator[tuple[Part, str]]:
    """Only for a downloaded game. A link that holds the whole game would swamp a message."""
    if spot.game.server and (url := spot.site_url()):
        yield Part.LINK, url
