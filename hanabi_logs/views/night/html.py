"""The night as HTML, inside the dashboard's page or as a file of its own."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup

from hanabi_logs.views.night import story
from hanabi_logs.views.night.position import position_html
from hanabi_logs.views.night.story import GameResult, KeyMoment, Lesson, Night, Play, Spot

Url: TypeAlias = Callable[[Spot], str | None]

_FILE = Markup("""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Hanabi night: {title}</title>
<style>{styles}</style>
</head>
<body class="hl-night-file">{night}</body>
</html>
""")
_NIGHT = Markup("""
<article class="hl-night">
  <header><h2>{title}</h2><p>{summary} <small>{caveats}</small></p></header>
  <ul class="hl-results">{results}</ul>
  {talk}
</article>
""")
_TALK = Markup("""
<header><h3>{moments_heading}</h3><small>{key}</small></header>
<div class="hl-moments">{moments}</div>
<div class="hl-coaching">
  <section><h3>{lessons_heading}</h3><ul class="hl-lessons">{lessons}</ul></section>
  <section><h3>{plays_heading}</h3><ul class="hl-plays">{plays}</ul></section>
</div>
""")
_KEY = (
    "Each position is the one before the move, whose cards have a dot. The newest card is on the "
    "left. A gold ring marks a clued card, and under it is what the clues had told."
)
_RESULT = Markup(
    '<li><span class="hl-points {grade}"><b>{score}</b>of {perfect}</span>'
    "<span>{game}{facts}</span></li>"
)
_FACT = Markup("<small>{}</small>")
_MOMENT = Markup("""
<section class="hl-moment">
  <header><h4>{heading} <span class="hl-verdict hl-{verdict}">{verdict}</span></h4>{spot}</header>
  {position}
  <p>{text}</p>
  {comments}
</section>
""")
_COMMENT = Markup('<p class="hl-comment"><b>{}</b> {}</p>')
_LESSON = Markup("<li><b>{player}</b>: {heading}. {links}<br>{text}</li>")
_PLAY = Markup("<li><b>{heading}</b>. {spot}<br>{text}</li>")
_LINK = Markup('<a href="{url}">{words}</a>')


@cache
def night_styles() -> str:
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def night_file(night: Night) -> str:
    """A page that needs no script, server or network. Its links lead to replays on hanab.live."""
    body = night_html(night, Spot.site_url)
    return str(_FILE.format(title=night.title, styles=Markup(night_styles()), night=body))


def night_html(
    night: Night, url: Url, practice_url: Callable[[Lesson], str] | None = None
) -> Markup:
    """`url` gives the address of a game or a turn, if it has one."""
    writer = _Writer(url, practice_url)
    talk = _TALK.format(
        moments_heading=story.MOMENTS,
        moments=_joined(map(writer.moment, night.moments)) or story.NO_MOMENTS,
        key=_KEY if night.moments else "",
        lessons_heading=story.LESSONS,
        lessons=_joined(map(writer.lesson, night.lessons)),
        plays_heading=story.PLAYS,
        plays=_joined(map(writer.play, night.plays))
        or Markup("<li>{}</li>").format(story.NO_PLAYS),
    )
    return _NIGHT.format(
        title=night.title,
        summary=night.summary,
        caveats=" ".join(night.caveats),
        results=_joined(map(writer.result, night.results)),
        talk=talk if night.has_ledger else "",
    )


def _joined(parts: Iterable[Markup]) -> Markup:
    return Markup("\n").join(parts)


class _Writer:
    def __init__(self, url: Url, practice_url: Callable[[Lesson], str] | None) -> None:
        self._url, self._practice_url = url, practice_url

    def result(self, result: GameResult) -> Markup:
        is_perfect = result.score == result.perfect_score
        return _RESULT.format(
            grade="hl-perfect" if is_perfect else "" if result.was_played_out else "hl-lost",
            score=result.score,
            perfect=result.perfect_score,
            game=self._link(result.spot),
            facts=_joined(map(_FACT.format, result.facts)),
        )

    def moment(self, moment: KeyMoment) -> Markup:
        return _MOMENT.format(
            heading=moment.heading,
            verdict=moment.verdict,
            spot=self._link(moment.spot),
            position=position_html(moment.after),
            text=moment.text,
            comments=_joined(_COMMENT.format(story.COMMENT, text) for text in moment.comments),
        )

    def lesson(self, lesson: Lesson) -> Markup:
        links = [self._link(lesson.spot)] if lesson.spot else []
        if lesson.kind and self._practice_url:
            links.append(_LINK.format(url=self._practice_url(lesson), words="Practise"))
        return _LESSON.format(
            player=lesson.player,
            heading=lesson.heading,
            links=Markup(" · ").join(links),
            text=lesson.text,
        )

    def play(self, play: Play) -> Markup:
        return _PLAY.format(heading=play.heading, spot=self._link(play.spot), text=play.text)

    def _link(self, spot: Spot) -> Markup:
        url = self._url(spot)
        return _LINK.format(url=url, words=str(spot)) if url else Markup.escape(str(spot))
