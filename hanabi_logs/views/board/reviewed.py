"""A whole review, as the browser gets it."""

from collections.abc import Mapping, Sequence

from hanabi_logs.library.annotations import TurnComment
from hanabi_logs.review import Review
from hanabi_logs.review.voice.corrections import meaning_text
from hanabi_logs.rules import End, Game
from hanabi_logs.views.board.commentary import Comment, comments_of
from hanabi_logs.views.board.frames import Frame
from hanabi_logs.views.board.ledger import LedgerRow, entry_of
from hanabi_logs.views.board.lines import BoardLine, frames_of, link_to
from hanabi_logs.views.board.note_differences import NoteDifference, note_differences
from hanabi_logs.views.board.notes import Note, notes_of
from hanabi_logs.views.board.table import Table, table_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.charges import charges_of, heading_of
from hanabi_logs.views.forecast_words import summary_text

_ENDINGS = {
    End.NORMAL: None,
    End.STRIKEOUT: "struck out",
    End.UNFINISHED: "in progress",
    End.TIMEOUT: "out of time",
    End.TERMINATED: "stopped",
    End.VOTE: "stopped",
}


class ReviewedGame(Wire, frozen=True):
    title: str
    facts: list[str]
    score: int
    remarks: list[str]  # what the reader should know about the log, or the review's reach
    link: str | None  # to hanab.live's replay
    table: Table
    frames: list[Frame]
    comments: list[Comment]
    heading: str
    summary: str | None  # of the deal, the draws and the play
    entries: list[LedgerRow]
    reasoning: Sequence[str]  # what the mover said of turn n is at n - 1
    notes: list[Note]
    note_differences: list[NoteDifference]
    corrections: list[Mapping[str, object]]  # the `turn` of each, and its meaning as `text`
    # What a report keeps of the page that it was saved from.
    dismissed: Sequence[Mapping[str, object]] = ()  # the `turn` and `kind` of findings
    team_comments: Sequence[TurnComment] = ()
    what_if: BoardLine | None = None


def reviewed_game(review: Review, *, title: str = "", served: bool = False) -> ReviewedGame:
    """A `served` game can ask a server: it offers what-ifs, and fetches its better lines."""
    replay, game = review.replay, review.replay.game
    remarks = (*game.warnings, *review.notes)
    charges = charges_of(review)
    return ReviewedGame(
        title=title or title_of(game),
        facts=_facts(review),
        score=replay.outcome.shown_score,
        remarks=[remark for remark in dict.fromkeys(remarks) if remark],
        link=link_to(game),
        table=table_of(replay.final, review.judgement.conventions),
        frames=frames_of(replay, beliefs=review.judgement.beliefs, with_choices=served),
        comments=comments_of(review),
        heading=heading_of(review, charges),
        summary=summary_text(review) if any(turn.top_moves for turn in review.turns) else None,
        entries=[entry_of(replay, charge, served=served) for charge in charges],
        reasoning=game.reasoning,
        notes=notes_of(game),
        note_differences=note_differences(review),
        corrections=[
            {"turn": one.turn, "text": meaning_text(one)} for one in review.settings.corrections
        ],
    )


def title_of(game: Game) -> str:
    *others, last = game.players
    return f"{', '.join(others)} and {last}"


def _facts(review: Review) -> list[str]:
    game, end = review.replay.game, review.replay.outcome.end
    conventions = review.judgement.conventions
    facts = [
        game.variant.name,
        f"{len(game.players)} players",
        game.played_at and f"{game.played_at:%Y-%m-%d}",
        game.source_id and f"game {game.source_id}",
        _ENDINGS.get(end, end.word.replace("_", " ")),
        "facts only" if review.settings.quick else f"conventions: {conventions}",
    ]
    return [fact for fact in facts if fact]
