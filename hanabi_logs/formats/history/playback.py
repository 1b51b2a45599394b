"""Plays a history through, which is the only way to tell its deals from its moves."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from hanabi_logs.formats.history.steps import COLOR_LETTERS, HistoryStep, Shape, StepKind
from hanabi_logs.formats.transcript import Transcript, blank_game
from hanabi_logs.rules import (
    STOCK_NAMES,
    HanabiLogsError,
    Identity,
    MalformedLogError,
    Move,
    MoveKind,
    Rules,
    identity_of,
    plain_variant_name,
)
from hanabi_logs.rules.options import STANDARD_HAND_SIZE

SUIT_NAMES = ("Red", "Yellow", "Green", "White", "Blue")

_TABLE_SIZES = (2, 3, 4, 5)
_HOW_TO_SAY = 'save it as {"players": 3, "history": [...]}'


@dataclass(frozen=True)
class Parameters:
    """Named as the environment names them. None stands for "not said"."""

    players: int | None = None
    colors: int = 5
    ranks: int = 5
    hand_size: int | None = None
    max_information_tokens: int = 8
    max_life_tokens: int = 3
    random_start_player: bool = False
    starting_player: int | None = None


class _Playback:
    """One reading of a history: for one number of players, and one starting seat."""

    def __init__(self, parameters: Parameters, players: int, first: int) -> None:
        usual = STANDARD_HAND_SIZE[players]
        hand_size = usual if parameters.hand_size in (None, -1) else parameters.hand_size
        self.shape = Shape(players, hand_size or 0, parameters.colors, parameters.ranks)
        rules = Rules(
            variant=plain_variant_name(parameters.colors, parameters.ranks),
            starting_player=first,
            extra_cards=self.shape.hand_size - usual,
            clue_tokens=parameters.max_information_tokens,
            lives=parameters.max_life_tokens,
        )
        suit_names = SUIT_NAMES[: parameters.colors]
        self.transcript = Transcript(blank_game(STOCK_NAMES[:players], rules, suit_names))
        self.entries_read = 0
        self._undealt = deque(range(players * self.shape.hand_size))

    def run(
        self, history: Sequence[HistoryStep | int], deck: Sequence[HistoryStep | int]
    ) -> Transcript:
        """With a `deck`, or with the outcome of each move, a history may leave its deals out."""
        if len(deck) > len(self.transcript.cards):
            raise MalformedLogError(f"the deck has more than {len(self.transcript.cards)} cards")
        for order, card in enumerate(deck):
            self.transcript.name_card(order, self._identity(card))
        steps = [entry for entry in history if isinstance(entry, HistoryStep)]
        shows_cards = bool(deck) or any(step.outcome for step in steps)
        has_deals = not shows_cards or any(step.kind is StepKind.DEAL for step in steps)
        for entry in history:
            if has_deals and self._undealt:
                order = self._undealt.popleft()
                if isinstance(entry, int) or not entry.is_hidden:
                    self.transcript.name_card(order, self._identity(entry))
            else:
                self._move(self.shape.move(entry) if isinstance(entry, int) else entry)
            self.entries_read += 1
        if has_deals and self._undealt and not self.transcript.state.turn:
            raise MalformedLogError("the history ends before the hands are dealt")
        return self.transcript

    def _identity(self, entry: HistoryStep | int) -> Identity:
        step = self.shape.deal(entry) if isinstance(entry, int) else entry
        if step.kind is not StepKind.DEAL:
            raise MalformedLogError(
                f'expected a deal, but found a {step.kind}; a history without deals needs a "deck"'
            )
        if not (0 <= step.color < self.shape.colors and 0 <= step.rank < self.shape.ranks):
            raise MalformedLogError(
                f"a card of colour {step.color} and rank {step.rank} (both from 0) is dealt, "
                "which the deck does not have"
            )
        return identity_of(step.color, step.rank + 1)

    def _move(self, step: HistoryStep) -> None:
        if step.kind is StepKind.DEAL:
            raise MalformedLogError("expected a player's move, but found a deal")
        due = self.transcript.state.to_move
        if step.outcome and step.outcome.player != due and not self.transcript.state.end:
            raise MalformedLogError(
                f"expected a move by player {due}, but found one by player {step.outcome.player}"
            )
        if step.kind in (StepKind.PLAY, StepKind.DISCARD):
            self._move_card(step)
        else:
            self._clue(step)

    def _move_card(self, step: HistoryStep) -> None:
        transcript, outcome = self.transcript, step.outcome
        card = self._identity(outcome.card) if outcome and outcome.card else None
        before = transcript.state.stack_score
        drawn = transcript.move_by_age(MoveKind[step.kind], step.slot, card)
        self._undealt.extend(() if drawn is None else (drawn,))
        if outcome and outcome.card and outcome.scored != (transcript.state.stack_score > before):
            said = "scored, and it does not" if outcome.scored else "did not score, and it does"
            raise MalformedLogError(f"the history says that this move {said}")

    def _clue(self, step: HistoryStep) -> None:
        state = self.transcript.state
        if not 0 <= step.offset < self.shape.players:
            raise MalformedLogError(f"a clue goes to player +{step.offset}, who does not exist")
        receiver = (state.to_move + step.offset) % self.shape.players
        hand, touched = state.hands[receiver], None
        if step.outcome and (slots := step.outcome.touched):
            if max(slots) >= len(hand):
                raise MalformedLogError(f"a clue touches slot {max(slots)}, which does not exist")
            touched = [hand[slot] for slot in slots]
        if step.kind is StepKind.REVEAL_COLOR:
            self.transcript.give_clue(Move.color_clue(receiver, step.color), touched)
        else:
            self.transcript.give_clue(Move.rank_clue(receiver, step.rank + 1), touched)


def play_back(
    parameters: Parameters,
    history: Sequence[HistoryStep | int],
    deck: Sequence[HistoryStep | int] = (),
) -> Transcript:
    """The one game that the history can be. What the parameters leave open is tried in turn."""
    _check(parameters)
    outcomes = (
        entry.outcome for entry in history if isinstance(entry, HistoryStep) and entry.outcome
    )
    if parameters.starting_player is None and (first := next(outcomes, None)):
        parameters = replace(parameters, starting_player=first.player)
    readings, failures = [], []
    for playback in _playbacks(parameters):
        try:
            readings.append(playback.run(history, deck))
        except HanabiLogsError as error:
            failures.append((playback, error))
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise _ambiguous(readings)
    playback, likeliest = max(failures, key=lambda failure: failure[0].entries_read)
    likeliest.reason = f"entry {playback.entries_read + 1} of the history: {likeliest.reason}"
    if parameters.players is None:
        likeliest.reason += (
            f". It was read for {playback.shape.players} players, which fits best; "
            f"to give that number or other parameters, {_HOW_TO_SAY}"
        )
    raise likeliest


def _check(parameters: Parameters) -> None:
    for name, allowed in (
        ("players", STANDARD_HAND_SIZE),
        ("colors", range(1, len(COLOR_LETTERS) + 1)),
        ("ranks", range(1, 6)),
    ):
        if (value := getattr(parameters, name)) is not None and value not in allowed:
            raise MalformedLogError(f"{name} must be {min(allowed)} to {max(allowed)}, not {value}")


def _playbacks(parameters: Parameters) -> Iterator[_Playback]:
    unsaid = parameters.random_start_player and parameters.starting_player is None
    faults = []
    sizes = _TABLE_SIZES if parameters.players is None else (parameters.players,)
    for players in sizes:
        try:
            for first in range(players) if unsaid else (parameters.starting_player or 0,):
                yield _Playback(parameters, players, first)
        except HanabiLogsError as error:  # a small deck cannot seat every table
            faults.append(error)
    if len(faults) == len(sizes):
        raise faults[0]


def _ambiguous(readings: list[Transcript]) -> MalformedLogError:
    sizes = sorted({reading.state.num_players for reading in readings})
    if len(sizes) > 1:
        choices = " or ".join(map(str, sizes))
        return MalformedLogError(f"the history could be one of {choices} players; {_HOW_TO_SAY}")
    return MalformedLogError(
        'the history does not show who moved first; add "starting_player" to its parameters'
    )
