"""Reviews as one HTML file that needs no server and no network."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape
from urllib.parse import urlencode

from msgspec import structs

from hanabi_logs.library import Annotations
from hanabi_logs.review import Review
from hanabi_logs.views.board import packed, reviewed_game, script, styles
from hanabi_logs.views.board.requests import SaveReport
from hanabi_logs.views.board.reviewed import ReviewedGame
from hanabi_logs.views.board.stored import dismissed_in
from hanabi_logs.views.board.what_if import is_what_if, line_named

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'">
<title>{title}</title>
<style>{styles}</style>
</head>
<body class="report">
<label class="games"{hidden}>Game <select>{options}</select></label>
<main data-place="{place}"><noscript>This review needs JavaScript.</noscript></main>
<script type="module">{script}</script>
</body>
</html>
"""
_NOTEBOOK_HEIGHT = 860  # pixels; a sandboxed frame cannot fit itself to its content


def report_html(reviews: Sequence[Review], annotations: Annotations | None = None) -> str:
    """A page that replays each game with its review. With several games it has a chooser."""
    if not reviews:
        raise ValueError("a report needs at least one review")
    return _page([(review, _annotated(review, annotations)) for review in reviews])


def saved_report_html(review: Review, place: SaveReport, annotations: Annotations) -> str:
    """The report as the Review page shows it, at the same place."""
    game = _annotated(review, annotations)
    if place.line and is_what_if(place.line):
        game = structs.replace(game, what_if=line_named(review, place.line, with_choices=False))
    return _page([(review, game)], turn=place.turn, line=place.line, seat=place.seat)


def notebook_html(review: Review, turn: int = 0) -> str:
    """The report, opened at `turn`, in a frame that keeps its keys and styles to itself."""
    page = _page([(review, reviewed_game(review))], turn=turn)
    return (
        f'<iframe title="Hanabi review" srcdoc="{escape(page)}" '
        'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" '
        f'style="width: 100%; height: {_NOTEBOOK_HEIGHT}px; border: 0"></iframe>'
    )


def _annotated(review: Review, annotations: Annotations | None) -> ReviewedGame:
    """With the title, dismissals and comments that a library has for the game."""
    if annotations is None:
        return reviewed_game(review)
    game_id = review.replay.game.game_id
    return structs.replace(
        reviewed_game(review, title=annotations.title(game_id)),
        dismissed=dismissed_in(annotations, review),
        team_comments=annotations.comments(game_id),
    )


def _page(games: Sequence[tuple[Review, ReviewedGame]], **place: int | str | None) -> str:
    """`place` is where it opens, unless its address says otherwise."""
    code = script() + "\nstartReport(document);\n"
    several = len(games) > 1
    title = f"{len(games)} games" if several else games[0][1].title
    return _PAGE.format(
        digest=b64encode(sha256(code.encode()).digest()).decode(),
        title=escape(f"Hanabi review: {title}"),
        styles=styles(),
        hidden="" if several else " hidden",
        options="".join(_option(number, *game) for number, game in enumerate(games, 1)),
        place=escape(urlencode({name: part for name, part in place.items() if part is not None})),
        script=code,
    )


def _option(number: int, review: Review, shown: ReviewedGame) -> str:
    game = review.replay.game
    score = f"{shown.score}/{game.variant.perfect_score}"
    own_id = f" (game {game.source_id})" if game.source_id else ""
    label = f"{number}. {shown.title}: {score}, {game.variant.name}{own_id}"
    return f'<option data-game="{packed(shown)}">{escape(label)}</option>'
