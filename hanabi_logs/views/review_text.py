"""A review as plain text, for a terminal."""

from textwrap import fill

from hanabi_logs.engine import Replay
from hanabi_logs.review import Review
from hanabi_logs.rules import End
from hanabi_logs.views.conventions_text import conventions_text
from hanabi_logs.views.forecast_words import summary_text
from hanabi_logs.views.ledger_text import ledger_text
from hanabi_logs.views.text_graphs import graphs
from hanabi_logs.wording import counted


def headline(replay: Replay) -> str:
    """`Alice, Bob; No Variant; 21/25 in 62 turns`."""
    game, (end, score, stack_score, _) = replay.game, replay.outcome
    turns = counted(game.turns, "turn")
    result = f"{score}/{game.variant.perfect_score} in {turns}"
    if replay.outcome.is_in_progress:
        result = f"in progress, with {stack_score} on the stacks after {turns}"
    elif end is not End.NORMAL:
        result += f" ({end.word.replace('_', ' ')}, with {stack_score} on the stacks)"
    return f"{', '.join(game.players)}; {game.variant.name}; {result}"


def review_text(review: Review, width: int = 100) -> str:
    """The result, the ledger, the conventions used, and graphs by turn."""
    game = review.replay.game
    label = ", game ".join(filter(None, (game.source, game.source_id)))
    settings, chosen_by = review.settings, ""
    if settings.conventions == "auto":
        chosen_by = " (auto)" if settings.conventions_toml is None else " (your named team)"
    lines = [
        *(" ".join(line.splitlines()) for line in (label, headline(review.replay)) if line),
        f"Conventions: {review.judgement.conventions}{chosen_by}",
        *(fill(f"Note: {note}", width) for note in (*game.warnings, *review.notes)),
        *(fill(text, width) for text in [summary_text(review)] if text),
        "",
        *ledger_text(review, width),
        *conventions_text(review, width),
        *graphs(review),
    ]
    return "\n".join(lines)
