"""What the review says of each turn, finding or not."""

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.review import ClueJudgement, Review, TurnAnalysis
from hanabi_logs.review.voice.conventions import convention_words
from hanabi_logs.views.board.move_values import TurnValues, values_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.views.forecast_words import turn_forecast_text
from hanabi_logs.wording import chance_text


class ClueReading(Wire, frozen=True):
    reading: str
    verdict: str
    response: str
    giver: int
    receiver: int
    meant: str
    taken: str
    focus: int | None
    blind_plays: tuple[int, ...]


class ConventionUsed(Wire, frozen=True):
    title: str
    level: int | None
    link: str | None  # to the H-Group's page


class Comment(Wire, frozen=True):
    best: int | None  # the best score still reachable, and its upper bound
    best_upper: int | None
    hindsight: str | None
    expected: float | None  # the forecast's score, and its chance of a perfect one
    p_perfect: float | None
    forecast: str | None
    values: TurnValues | None
    advice: str | None  # of a stored review that lists no moves, unless a finding gives it
    odds: str | None
    clue: ClueReading | None
    convention: ConventionUsed | None  # the one that explains the move


def comments_of(review: Review) -> list[Comment]:
    """One for each turn, from 0."""
    clues = {clue.turn: _reading(review.replay, clue) for clue in review.judgement.clues}
    return [
        Comment(
            best=analysis.best_score,
            best_upper=analysis.best_score_upper,
            hindsight=_hindsight_text(review.turns[max(turn - 1, 0)], analysis),
            expected=analysis.expected_score,
            p_perfect=analysis.p_perfect,
            forecast=turn_forecast_text(review, turn),
            values=values_of(review, turn),
            advice=None if analysis.top_moves else _advice_text(review, turn),
            odds=_odds_text(review.replay, turn, analysis),
            clue=clues.get(turn),
            convention=convention_used(analysis.convention),
        )
        for turn, analysis in enumerate(review.turns)
    ]


def convention_used(name: str | None) -> ConventionUsed | None:
    return None if name is None else ConventionUsed(*convention_words(name))


def score_range(lower: int | None, upper: int | None) -> str | None:
    """`23`, or `22 to 24` where the search did not settle."""
    if lower is None:
        return None
    return str(lower) if upper in (None, lower) else f"{lower} to {upper}"


def _advice_text(review: Review, turn: int) -> str | None:
    move, gain = review.turns[turn].advice, review.turns[turn].advice_gain
    if move is None or any(row.turn == turn and row.better_move for row in review.findings):
        return None
    before = review.replay.states[turn - 1]
    return (
        f"From {before.players[before.to_move]}'s seat, it was worth {gain:.1f} points more to "
        f"{move_name(before, move)}."
    )


def _hindsight_text(before: TurnAnalysis, after: TurnAnalysis) -> str | None:
    was = score_range(before.best_score, before.best_score_upper)
    now = score_range(after.best_score, after.best_score_upper)
    if now is None:
        return None
    change = f" (before this move: {was})" if was not in (None, now) else ""
    return f"Best score in reach, with every card known: {now}{change}."


def _odds_text(replay: Replay, turn: int, analysis: TurnAnalysis) -> str | None:
    if analysis.p_playable is None or analysis.p_critical is None:
        return None
    mover = replay.game.players[replay.events[turn - 1].seat]
    return (
        f"By clues and counting alone, {mover} could put this card at "
        f"{chance_text(analysis.p_playable)} playable and "
        f"{chance_text(analysis.p_critical)} critical."
    )


def _reading(replay: Replay, clue: ClueJudgement) -> ClueReading:
    event = replay.events[clue.turn - 1]
    return ClueReading(
        reading=clue.reading.replace("_", " "),
        verdict=clue.verdict,
        response=clue.response,
        giver=event.seat,
        receiver=event.move.target,
        meant=clue.meant,
        taken=clue.taken,
        focus=clue.focus,
        blind_plays=clue.blind_plays,
    )
