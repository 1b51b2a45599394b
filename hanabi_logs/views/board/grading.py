"""Grading the move chosen in a puzzle. There is often more than one good move."""

from hanabi_logs.engine import Replay
from hanabi_logs.review import ClueJudgement, Finding, Settings, review_game
from hanabi_logs.rules import Move, Verdict
from hanabi_logs.views.board.choices import rests_on_known_cards
from hanabi_logs.views.board.lines import replay_to
from hanabi_logs.views.board.wire import Wire

_DOUBTFUL = (Verdict.MISTAKE, Verdict.GAMBLE, Verdict.UNCLASSIFIED)
_UNDECIDED = "Not the review's move"


class Grade(Wire, frozen=True):
    solved: bool | None  # None where the review cannot vouch for the move, nor blame it
    heading: str
    remark: str | None = None


class _Trial:
    """What the review says of a move, had the log ended with it."""

    def __init__(self, replay: Replay, turn: int, move: Move, settings: Settings) -> None:
        after = replay.states[turn - 1].apply(move)
        review = review_game(replay_to(after, replay.game), settings)
        own = (f for f in review.findings if f.turn == turn and f.seat is not None)
        clues = (clue for clue in review.judgement.clues if clue.turn == turn)
        self.doubt: Finding | None = next((f for f in own if f.verdict in _DOUBTFUL), None)
        self.clue: ClueJudgement | None = next(clues, None)

    @property
    def is_mistake(self) -> bool:
        return self.doubt is not None and self.doubt.verdict is Verdict.MISTAKE


def grade_of(replay: Replay, turn: int, chosen: Move, better: Move, settings: Settings) -> Grade:
    made = replay.game.moves[turn - 1]
    if chosen == better:
        return Grade(True, "Right: that is the review's move")
    if chosen == made:
        return Grade(False, "That is the mistake that was made")
    if not rests_on_known_cards(replay.states[turn - 1], chosen):
        return Grade(None, _UNDECIDED, "It cannot be judged: it rests on a card that nobody saw.")
    trial = _Trial(replay, turn, chosen, settings)
    if trial.doubt and trial.is_mistake:
        return Grade(False, "That would be a mistake too", trial.doubt.text)
    if trial.doubt:
        return Grade(None, _UNDECIDED, trial.doubt.text)
    if trial.clue and trial.clue.verdict not in ("sound", "forced"):
        return Grade(None, _UNDECIDED, f"Your clue is {trial.clue.verdict}. {trial.clue.taken}")
    if trial.clue and better.is_clue and rests_on_known_cards(replay.states[turn - 1], better):
        theirs = _Trial(replay, turn, better, settings).clue
        if theirs and theirs.focus == trial.clue.focus:
            return Grade(True, "Right: that clue does the same job")
    # Some mistakes show only in the moves after them. A trial's silence then clears nothing.
    if _Trial(replay, turn, made, settings).is_mistake:
        return Grade(True, "No fault found", "The review names another move, but yours will do.")
    return Grade(None, _UNDECIDED, "Whether yours would do depends on the moves after it.")
