"""The team's own word on a game, as the board shows and changes it: comments and corrections."""

from hanabi_logs.conventions import Correction
from hanabi_logs.library import Library
from hanabi_logs.review import Review
from hanabi_logs.review.alternatives import alternatives_to
from hanabi_logs.rules import HanabiLogsError
from hanabi_logs.views.board.requests import AskReadings, CommentOn, Correct, TeamRequest, Uncomment
from hanabi_logs.views.board.wire import Wire


class OfferedReading(Wire, frozen=True):
    correction: Correction
    text: str
    is_ours: bool


def answer_to_team(request: TeamRequest, library: Library, review: Review) -> dict[str, object]:
    game = review.replay.game
    match request:
        case AskReadings(turn=turn):
            return {"readings": [OfferedReading(*one) for one in alternatives_to(review, turn)]}
        case Correct(turn=turn, correction=correction):
            # Another tab may have changed the conventions since the choices were listed.
            if correction and correction not in (
                a.correction for a in alternatives_to(review, turn)
            ):
                raise HanabiLogsError("that move can no longer be read so; look at the list again")
            library.correct(game.game_id, turn, correction)
        case CommentOn(turn=turn, text=text):
            if not 0 <= turn <= game.turns:
                raise HanabiLogsError(f"this game has no turn {turn}")
            library.annotations.comment(game.game_id, turn, text)
        case Uncomment(turn=turn, text=text):
            library.annotations.uncomment(game.game_id, turn, text)
    return {}
