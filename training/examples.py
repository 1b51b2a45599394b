"""The stored games as the network's inputs, with what happened next."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from hanabi_logs.engine.compiling import record
from hanabi_logs.engine.measures import is_over
from hanabi_logs.engine.records import NONE, Records
from hanabi_logs.engine.step import make_move
from hanabi_logs.evaluation.describing import Desk, describe
from hanabi_logs.evaluation.inputs import NUM_INPUTS
from hanabi_logs.evaluation.network import Floats
from hanabi_logs.evaluation.survey import learn_variant, most_cards
from hanabi_logs.rules import End
from training.compiling import kernel
from training.games import Part

# What the network is not asked about a step: the facts just after its move.
FACTS = record(
    line=np.int64,
    is_set_aside=np.bool_,
    is_over=np.bool_,
    struck_out=np.bool_,
    cards_played=np.int64,
    most_cards=np.int64,
)


class Examples(NamedTuple):
    inputs: Tensor  # [step, input], in half precision
    facts: Records


def examples_of(parts: Sequence[Part]) -> Examples:
    total = sum(len(part.steps) for part in parts)
    examples = Examples(
        torch.empty(total, NUM_INPUTS, dtype=torch.bfloat16), np.zeros(total, FACTS)
    )
    start = first_line = 0
    for part in parts:
        rows = slice(start, start + len(part.steps))
        examples.inputs[rows] = torch.from_numpy(inputs_of(part, examples.facts[rows]))
        examples.facts["line"][rows] += first_line
        start, first_line = rows.stop, first_line + len(part.lines)
    return examples


def inputs_of(part: Part, facts: Records, draws: NDArray[np.float64] | None = None) -> Floats:
    """`draws` has a random number for each step, which picks another card for it to draw."""
    inputs = np.empty((len(part.steps), NUM_INPUTS), np.float32)
    _describe_steps(
        *part, np.zeros(len(inputs)) if draws is None else draws, Desk.new(), inputs, facts
    )
    return inputs


@kernel
def _describe_steps(
    lines: Records,
    steps: Records,
    draws: NDArray[np.float64],
    desk: Desk,
    inputs: Floats,
    facts: Records,
) -> None:
    position = desk.positions[0]
    for row in range(len(steps)):
        step, fact = steps[row], facts[row]
        book, deck = lines[step.line].book, lines[step.line].deck.copy()
        desk.positions[0] = step.position
        if position.next_order < book.deck_size:
            top = position.next_order
            other = top + int(draws[row] * (book.deck_size - top))
            deck[top], deck[other] = deck[other], deck[top]
        if step.move.kind != NONE:
            make_move(book, position, deck, step.move)
        learn_variant(book, desk.surveys[0])
        describe(book, position, deck, step.notes, desk)
        inputs[row] = desk.numbers
        fact.line, fact.is_set_aside = step.line, step.is_set_aside
        fact.is_over, fact.struck_out = is_over(book, position, deck), position.end == End.STRIKEOUT
        fact.cards_played, fact.most_cards = position.cards_played, most_cards(book, position)
