"""Reviews as one HTML file that needs no server and no network."""

from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from html import escape

from hanabi_logs.review import Review
from hanabi_logs.views.board import packed, reviewed_game, script, styles, title_of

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
<main data-turn="{turn}"><noscript>This review needs JavaScript.</noscript></main>
<script type="module">{script}</script>
</body>
</html>
"""
_NOTEBOOK_HEIGHT = 860  # pixels; a sandboxed frame cannot fit itself to its content


def report_html(reviews: Sequence[Review]) -> str:
    """A page that replays each game with its review. With several games it has a chooser."""
    if not reviews:
        raise ValueError("a report needs at least one review")
    return _page(reviews, turn=0)


def notebook_html(review: Review, turn: int = 0) -> str:
    """The report, opened at `turn`, in a frame that keeps its keys and styles to itself."""
    return (
        f'<iframe title="Hanabi review" srcdoc="{escape(_page([review], turn))}" '
        'sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" '
        f'style="width: 100%; height: {_NOTEBOOK_HEIGHT}px; border: 0"></iframe>'
    )


def _page(reviews: Sequence[Review], turn: int) -> str:
    code = script() + "\nstartReport(document);\n"
    several = len(reviews) > 1
    title = f"{len(reviews)} games" if several else title_of(reviews[0].replay.game)
    return _PAGE.format(
        digest=b64encode(sha256(code.encode()).digest()).decode(),
        title=escape(f"Hanabi review: {title}"),
        styles=styles(),
        hidden="" if several else " hidden",
        options="".join(_option(number, review) for number, review in enumerate(reviews, 1)),
        turn=int(turn),
        script=code,
    )


def _option(number: int, review: Review) -> str:
    game = review.replay.game
    score = f"{review.replay.outcome.score}/{game.variant.perfect_score}"
    own_id = f" (game {game.source_id})" if game.source_id else ""
    label = f"{number}. {title_of(game)}: {score}, {game.variant.name}{own_id}"
    return f'<option data-game="{packed(reviewed_game(review))}">{escape(label)}</option>'
