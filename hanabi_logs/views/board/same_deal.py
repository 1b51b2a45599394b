"""Other teams' games on the same deal: where each first went another way, and its line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from hanabi_logs.engine import Replay
from hanabi_logs.engine.words import move_name
from hanabi_logs.rules import End, Game, HanabiLogsError
from hanabi_logs.views.board.lines import BoardLine, frames_of, link_to
from hanabi_logs.views.board.reviewed import title_of
from hanabi_logs.views.board.wire import Wire
from hanabi_logs.wording import counted

_KEY_START = "others-"
_OPTIONS = {
    "deck_plays": "deck plays",
    "empty_clues": "empty clues",
    "all_or_nothing": "All or Nothing",
    "speedrun": "speedrun",
    "card_cycle": "card cycling",
}


class OtherGame(NamedTuple):
    replay: Replay
    tags: Sequence[str]


class ListedGame(Wire, frozen=True):
    score: int
    players: str
    facts: str
    tags: Sequence[str]
    parting: str  # where it first went another way
    key: str | None  # of its line, if it has a move of its own


def listed_games(ours: Replay, others: Sequence[OtherGame]) -> list[ListedGame]:
    return [
        ListedGame(
            score=theirs.outcome.score,
            players=title_of(theirs.game),
            facts=_facts(ours.game, theirs),
            tags=tags,
            parting=_parting_text(ours, theirs.game),
            key=_key(theirs.game) if _parting_turn(ours.game, theirs.game) else None,
        )
        for theirs, tags in others
    ]


def is_others_line(key: str) -> bool:
    return key.startswith(_KEY_START)


def others_line(ours: Replay, others: Sequence[OtherGame], key: str) -> BoardLine:
    """Their game from where it parts, under our names, so that the board stays the same."""
    theirs = next((other.replay for other in others if _key(other.replay.game) == key), None)
    if theirs is None or not (turn := _parting_turn(ours.game, theirs.game)):
        raise HanabiLogsError("that team's game has not been fetched for this deal")
    seated = Replay(replace(theirs.game, players=ours.game.players))
    text = (
        f"They made {theirs.outcome.score} where you made "
        f"{ours.outcome.shown_score}. {_parting_text(ours, theirs.game)} "
        "Step on to follow their game, shown under your names."
    )
    frames = frames_of(seated, first_turn=turn, with_choices=theirs.game.rules == ours.game.rules)
    return BoardLine(key, "Another team's game", text, frames, link_to(theirs.game))


def _key(theirs: Game) -> str:
    return f"{_KEY_START}{theirs.source_id}"


def _parting_turn(ours: Game, theirs: Game) -> int | None:
    """The turn of their first move that we did not make."""
    pairs = enumerate(zip_longest(theirs.moves, ours.moves[: theirs.turns]), 1)
    return next((turn for turn, (their_move, our_move) in pairs if their_move != our_move), None)


def _parting_text(ours: Replay, theirs: Game) -> str:
    turn = _parting_turn(ours.game, theirs)
    if turn is None:
        stop = f", and ended after turn {theirs.turns}" * (theirs.turns < ours.game.turns)
        return f"They made the same moves as you{stop}."
    before = ours.states[turn - 1]
    their_move = move_name(before, theirs.moves[turn - 1])
    if turn > ours.game.turns:
        return f"On turn {turn}, after your last move, they went on to {their_move}."
    mover, our_move = before.players[before.to_move], move_name(before, ours.game.moves[turn - 1])
    return f"On turn {turn} they chose to {their_move}, where {mover} chose to {our_move}."


def _facts(ours: Game, theirs: Replay) -> str:
    game, end = theirs.game, theirs.outcome.end
    options = (
        f"{'with' if getattr(game.rules, option) else 'without'} {words}"
        for option, words in _OPTIONS.items()
        if getattr(game.rules, option) != getattr(ours.rules, option)
    )
    facts = [
        f"game {game.source_id}",
        game.played_at and f"{game.played_at:%Y-%m-%d}",
        counted(game.turns, "turn"),
        end is not End.NORMAL and end.word.replace("_", " "),
        *options,
    ]
    return " · ".join(fact for fact in facts if fact)
