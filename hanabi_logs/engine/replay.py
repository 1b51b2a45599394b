"""One game played through the engine."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from hanabi_logs.engine.batch import Batch, Outcome, replay_batch
from hanabi_logs.engine.board import Event
from hanabi_logs.engine.state import State
from hanabi_logs.rules import Game, HanabiLogsError, IllegalMoveError, Rules, pack_moves


class Replay:
    """Every turn of a game. Raises `IllegalMoveError` if the rules forbid one of its moves."""

    def __init__(self, game: Game) -> None:
        self.game = game
        try:
            self.final = State.deal(game).apply_packed(game.packed_moves)
        except IllegalMoveError as error:
            reason = error.reason + _likely_cause(game)
            located = IllegalMoveError(reason, turn=error.turn)
            raise located.at(source=game.source, game=game.source_id) from None

    @cached_property
    def states(self) -> tuple[State, ...]:
        """The position after each turn; turn 0 is the deal."""
        return tuple(map(self.final.at, range(self.final.turn + 1)))

    @property
    def events(self) -> tuple[Event, ...]:
        """Turn n is `events[n - 1]`."""
        return self.final.events

    @cached_property
    def batch(self) -> Batch:
        """The game's flat rows: `batch.turns[n]` holds the figures of turn n."""
        return replay_batch([self.game])

    @cached_property
    def outcome(self) -> Outcome:
        (outcome,) = self.batch.outcomes()
        assert outcome is not None  # the constructor has checked every move
        return outcome


def replay_to(state: State, game: Game) -> Replay:
    """The game, had its moves been those that led to `state`."""
    moves = pack_moves(event.move for event in state.events)
    return Replay(
        replace(game, packed_moves=moves, stop=None, source="", server=None, reasoning=())
    )


def _likely_cause(game: Game) -> str:
    """Name a rule that the log may have left out, if the whole game replays under it."""
    for rules, cause in _other_rules(game):
        try:
            State.deal(replace(game, rules=rules)).apply_packed(game.packed_moves)
        except HanabiLogsError:
            continue
        return f". The game replays {cause}, which the log does not say"
    return ""


def _other_rules(game: Game) -> Iterator[tuple[Rules, str]]:
    rules, size = game.rules, game.rules.hand_size(len(game.players))
    for seat, name in enumerate(game.players):
        if seat != rules.starting_player:
            cause = f"if {name} moved first (the option startingPlayer: {seat})"
            yield replace(rules, starting_player=seat), cause
    for change, option in ((1, "oneExtraCard"), (-1, "oneLessCard")):
        cause = f"with hands of {_NUMBERS[size + change]} cards (the option {option})"
        yield replace(rules, extra_cards=rules.extra_cards + change), cause
    yield replace(rules, empty_clues=True), "if a clue may touch nothing (the option emptyClues)"
    yield (
        replace(rules, deck_plays=True),
        "if the last card may be played blind (the option deckPlays)",
    )
    yield replace(rules, all_or_nothing=True), "with no final round (the option allOrNothing)"


_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
