"""Every move that was open to a player, with its value and its meaning."""

from dataclasses import replace
from typing import NamedTuple, cast

from hanabi_logs.conventions import Mind, Profile, load_profile
from hanabi_logs.conventions.model.sight import Sight
from hanabi_logs.conventions.profiles import NONE
from hanabi_logs.conventions.reach import obstacle
from hanabi_logs.conventions.reader.stepping import after, at_the_deal
from hanabi_logs.engine import Replay, State, replay_to
from hanabi_logs.review.judge.expectations import Expected
from hanabi_logs.review.model import Review, Settings
from hanabi_logs.review.voice.options import move_meaning
from hanabi_logs.review.voice.speaker import Speaker
from hanabi_logs.rules import Game, HanabiLogsError, Move


class ValuedMove(NamedTuple):
    """The figures are None where the position cannot be valued."""

    move: Move
    expected_score: float | None
    error: float | None
    loss: float | None
    meaning: str
    played: bool


def valued_moves(review: Review, turn: int) -> list[ValuedMove]:
    """The best first. In an unfinished game, `turn` may be the one still to come."""
    replay = review.replay
    state = _state_before(replay, turn)
    made = replay.game.moves[turn - 1 : turn]
    # A log may hide the only card that a clue touched.
    legal = list(dict.fromkeys([*state.seen_by(state.to_move).legal_moves(), *made]))
    mover, speaker = mover_in(review, state), Speaker(replay, turn)
    ranked = mover.candidates.ranked(mover.candidates.legal) if mover and mover.candidates else []

    def row(move: Move, *figures: float | None) -> ValuedMove:
        score, error, loss = figures or (None, None, None)
        meaning = move_meaning(speaker, mover.mind if mover else None, move)
        return ValuedMove(move, score, error, loss, meaning, move in made)

    valued = {candidate.move for candidate in ranked}
    return [*(row(*one) for one in ranked), *(row(move) for move in legal if move not in valued)]


def _state_before(replay: Replay, turn: int) -> State:
    last = replay.game.turns + replay.outcome.is_in_progress
    if not 1 <= turn <= last:
        reason = f"this game has moves on turns 1 to {last}, not on turn {turn}"
        raise HanabiLogsError(reason if last else "this game has no move")
    return replay.states[turn - 1]


def mover_in(review: Review, state: State) -> Expected | None:
    """`state` is any position of the review's deal. None if the review reads no clues."""
    return mover_under(_pinned(review), review.replay.game, state)


def mover_under(settings: Settings, game: Game, state: State) -> Expected | None:
    """As `mover_in`, under settings that are pinned to the profile of the game's review."""
    minds = _minds(settings, game, state, [state.to_move])
    return Expected(cast(Profile, minds[0].rules), minds[0], settings.effort) if minds else None


def minds_in(review: Review, state: State, seats: list[int]) -> list[Mind]:
    return _minds(_pinned(review), review.replay.game, state, seats)


def _pinned(review: Review) -> Settings:
    used = review.judgement.conventions
    return Settings(conventions=NONE) if used == NONE else review.settings.pinned_to(used)


def _minds(settings: Settings, game: Game, state: State, seats: list[int]) -> list[Mind]:
    """The team's corrections hold for as long as the moves to `state` are the game's own."""
    if settings.profile == NONE or obstacle(Replay(game)):
        return []
    profile = _profile(settings, game)
    moves = replay_to(state, game).game.moves
    corrections = {
        one.turn: one for one in settings.corrections if moves[: one.turn] == game.moves[: one.turn]
    }
    minds = []
    for view in map(state.seen_by, seats):
        mind = at_the_deal(profile, Sight.of(view.at(0)))
        for turn in range(1, state.turn + 1):
            sight = Sight.of(view.at(turn))
            if turn in corrections:
                sight = replace(sight, correction=corrections[turn])
            mind = after(profile, mind, sight)
        minds.append(mind)
    return minds


def profile_of(review: Review) -> Profile:
    """The one that the review was read under. It must have had one."""
    return _profile(_pinned(review), review.replay.game)


def _profile(settings: Settings, game: Game) -> Profile:
    named = settings.profile
    return (load_profile(named) if isinstance(named, str) else named).in_variant(game.variant)
