"""Training games, played through the real reader and stored in seeded parts."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from hanabi_logs.bots.conventional import ConventionalPlayer
from hanabi_logs.bots.slips import SlippingPlayer
from hanabi_logs.conventions import appraise
from hanabi_logs.engine import SeatView, State
from hanabi_logs.engine.compiling import record
from hanabi_logs.engine.records import BOOK, MAX_DECK, MOVE, NONE, POSITION, Records
from hanabi_logs.evaluation.network import Weights
from hanabi_logs.evaluation.notes import NOTES, notes_after, notes_of
from hanabi_logs.rules import Game, Move, Rules, seeded_deck
from training.exploring import advised_move, other_move
from training.teams import PLAYERS, Table, random_table

GAMES_IN_A_PART = 100
_ENDING_FROM = 10  # cards in the deck. Most points are lost there, so each ending is played twice
_RATES_OF_TRYING = (0.02, 0.05, 0.1)  # the chance on each turn of trying another move
_RATE_IN_A_SECOND_ENDING = 0.18
_RATE_BESIDE_ADVICE = 0.02
_RATE_OF_ASKING = 0.6  # for advice, before the ending

# A row is a move, with the position before it. A try has two rows: first the move that the player
# would have made, which is set aside, and then the one made.
STEP = record(
    line=np.int32,  # its place among the part's lines
    position=POSITION,
    move=MOVE,
    notes=NOTES,
    is_set_aside=np.bool_,
)
LINE = record(book=BOOK, deck=(np.int8, MAX_DECK))  # a game, or a second ending of one


class Part(NamedTuple):
    lines: Records
    steps: Records

    @classmethod
    def load(cls, path: Path) -> "Part":
        with np.load(path) as stored:
            return cls.with_deals(stored["lines"].astype(LINE), stored["steps"].astype(STEP))

    @classmethod
    def with_deals(cls, lines: Records, steps: Records) -> "Part":
        """Each game gains a first step with no move, so that the deal has a value too."""
        is_first = np.diff(steps["line"], prepend=NONE).astype(bool)
        (starts,) = np.nonzero(is_first & (steps["position"]["turn"] == 0))
        deals = steps[starts]
        deals["move"]["kind"], deals["is_set_aside"] = NONE, False
        deals["notes"]["beliefs"], deals["notes"]["marks"] = ~0, 0
        return cls(lines, np.insert(steps, starts, deals))


def make_part(
    folder: Path,
    seed: int,
    number: int,
    adviser: Weights | None = None,
    sizes: dict[int, int] = PLAYERS,
) -> Path:
    """Play one part, unless it is there already. With an `adviser`, its moves are tried too."""
    path = folder / f"{seed}-{number:04}.npz"
    if not path.exists():
        labels = (f"training-{seed}-{number}-{game}" for game in range(GAMES_IN_A_PART))
        played = [line for label in labels for line in _lines(label, adviser, sizes)]
        lines = np.zeros(len(played), LINE)
        for index, (state, steps) in enumerate(played):
            lines[index]["book"] = state.book
            lines[index]["deck"][: len(state.deck)] = state.deck
            steps["line"] = index
        draft = path.with_suffix(".draft")
        with draft.open("wb") as file:
            steps = np.concatenate([steps for _, steps in played], dtype=STEP)
            np.savez_compressed(file, lines=lines, steps=steps)
        draft.replace(path)
    return path


@dataclass
class _Line:
    """A game being played."""

    state: State
    table: Table
    rate: float
    adviser: Weights | None
    rng: Random

    def steps_until(self, deck_size: int) -> Iterator[Records]:
        while not self.state.is_over and self.state.deck_size > deck_size:
            player = self.table.players[self.state.to_move]
            view = self.state.seen_by(self.state.to_move)
            move = SlippingPlayer(player, self.table.slips).move(view, self.rng)
            if (tried := self._tried(player, move)) != move:
                yield self._step(player, view, move, is_set_aside=True)
                move = tried
            yield self._step(player, view, move, is_set_aside=False)
            self.state = self.state.apply(move)

    def with_another_ending(self) -> "_Line":
        state, deck = self.state, self.state.deck.copy()
        first = len(deck) - state.deck_size
        deck[first:] = self.rng.sample(deck[first:].tolist(), state.deck_size)
        return replace(
            self,
            state=State(state.setup, state.positions, deck, deck),
            table=self.table._replace(players=[*map(copy, self.table.players)]),
            rate=max(self.rate, _RATE_IN_A_SECOND_ENDING),
        )

    def _tried(self, player: ConventionalPlayer, intended: Move) -> Move:
        assert player.mind is not None
        luck = self.rng.random()
        if self.adviser is None:
            is_try = luck < self.rate
            return (
                other_move(player.profile, player.mind, intended, self.rng) if is_try else intended
            )
        if luck < _RATE_BESIDE_ADVICE:
            return other_move(player.profile, player.mind, intended, self.rng)
        is_asked = luck < _RATE_OF_ASKING or self.state.deck_size <= _ENDING_FROM
        return (
            advised_move(self.adviser, player.profile, player.mind, intended)
            if is_asked
            else intended
        )

    def _step(
        self, player: ConventionalPlayer, view: SeatView, move: Move, *, is_set_aside: bool
    ) -> Records:
        assert player.mind is not None
        step, errors = np.zeros(1, STEP), self.table.errors
        step["position"], step["move"], step["is_set_aside"] = view.position, move, is_set_aside
        if move.is_clue:
            step["notes"] = notes_after(appraise(player.profile, player.mind, move), errors)
        else:
            step["notes"] = notes_of(player.mind, errors)
        return step


def _lines(
    label: str, adviser: Weights | None, sizes: dict[int, int]
) -> Iterator[tuple[State, Records]]:
    rng = Random(label)
    table = random_table(rng, sizes)
    rules = Rules(variant=table.variant)
    names = tuple(map(str, range(len(table.players))))
    deal = Game(players=names, rules=rules, deck=seeded_deck(rules.parsed_variant, label))
    first = _Line(State.deal(deal), table, rng.choice(_RATES_OF_TRYING), adviser, rng)
    opening = [*first.steps_until(_ENDING_FROM)]
    for line, steps in ((first, opening), (first.with_another_ending(), [])):
        if steps := [*steps, *line.steps_until(-1)]:
            yield line.state, np.concatenate(steps, dtype=STEP)
